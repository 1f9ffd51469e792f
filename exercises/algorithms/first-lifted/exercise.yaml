kind: predict-value
title: The first to go
task: |
  The first queen goes on row 0, column 0. Carry on in your head. In which row is the first queen to be lifted off again?
at: board[row][column] = "."
value: row
hints:
  - Find the first safe square in row 1. With a queen there, is any square in row 2 safe?
wrong:
  "0": Her turn will come. Backtracking always undoes the latest choice first.
  "2": The search does get stuck in row 2, but it has put no queen there to lift.
  "3": The search gets stuck before it reaches row 3.
explanation: |
  With queens at `(0, 0)` and `(1, 2)`, all of row 2 is attacked. That call returns `False`, so the queen in row 1 moves on.
