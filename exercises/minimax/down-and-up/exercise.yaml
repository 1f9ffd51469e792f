kind: predict-output
title: Down and up
task: |
  This function has one `print` before its call to itself, and one after. Type everything that the program prints.
hints:
  - A call that is waiting has not finished. It still has a line left to run.
  - "`dive(2)` prints, then waits until `dive(1)` has completely finished. There are five lines in all."
explanation: |
  Lines before the call run on the way down. Lines after it run on the way back up, in the opposite order. Each call still has its own `depth` when it wakes.
