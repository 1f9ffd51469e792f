kind: predict-value
title: The first to go
task: |
  The first queen goes on row 0, column 0. Carry on in your head. Which square is the first to have its queen lifted off again?
at: board[row][column] = "."
cell: write
of: board
hints:
  - Find the first safe square in row 1. With a queen there, is any square in row 2 safe?
wrong:
  "0, 0": Her turn will come. Backtracking always undoes the latest choice first.
  "1, 1": That is on a diagonal with the first queen, so no queen is put there.
  "2, 1": A queen stands there later on, but another has to move first.
explanation: |
  With queens at `(0, 0)` and `(1, 2)`, all of row 2 is attacked. That call returns `False`, so the queen in row 1 moves on.
