kind: predict-output
title: What is handed back?
task: |
  Here is a game with different rules. What does it print? Type each line.
hints:
  - Only `render` prints. How many times is it called?
  - Follow `score` from call to call. It starts at 4, and each call of `update` gives it a new value.
explanation: |
  The first call has the arguments 4 and 3, and returns 7. The second has 7 and 5. That is over 10, so `return 0` ends the function, and the line below it never runs.
