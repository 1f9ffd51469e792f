kind: predict-value
title: The first clue
task: |
  The orc walks up from `y` = 116, two pixels a frame. At 96 it is just touching the wall. What is
  `orc.y` when the program **first** complains? Decide, and then rewind to see.
at: print("Frame"
value: orc.y
hints:
  - Touching is not overlapping, so there is no complaint at 96.
  - Going up makes `y` smaller. What if the next step is never undone?
wrong:
  "96": That is where the orc should be. At 96 it only touches the wall, and nothing is printed.
  "98": Going up makes `y` smaller, because 0 is at the top.
  "54": That is where it has got to by the last frame. The trouble began much earlier.
explanation: |
  The orc stepped from 96 to 94, and stayed there. So the step back did nothing. Now find out why.
