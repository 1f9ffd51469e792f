kind: choice
title: Safe to skip?
task: |
  It is **O's** turn, and there are four moves to try. The search has tried the first two. In which case can it skip the rest, and still be sure of the board's value?
options:
  - text: They are worth 0 and 1.
    reason: A 1 is a win for X, which is the last thing O wants. O has a draw so far, and a later move might win.
  - text: They are worth 0 and 0.
    reason: Two draws say nothing about the other moves. One of those might still win for O.
  - text: They are worth 1 and -1.
    right: true
    reason: O takes the lowest value, and nothing is lower than -1. The board is worth -1, whatever the other moves hold.
  - text: They are worth 1 and 1.
    reason: Both of those lose for O. That is all the more reason to keep looking.
