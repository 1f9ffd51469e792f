kind: predict-output
title: Into the net
task: |
  What does this program print? Type each line.
hints:
  - "`int` accepts only text that is a whole number. Is `2.5` one?"
  - When a line fails, the rest of the `try` part is skipped. Lines that have already run are not undone.
explanation: |
  `int("4")` works, so `total` becomes 4. `int("2.5")` raises a `ValueError`, so Python skips the rest of the `try` part. The 1 is never added, and `added` is never printed.
