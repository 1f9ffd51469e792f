kind: predict-value
title: Where does it land?
task: |
  The last line of the program is `place("X", (2, 1))`. Click the cell that it writes.
at: board[i][j] = mark @2
cell: write
of: board
hints:
  - Unpacking gives the first number to `i`, and the second to `j`.
  - "`i` is the row, and `j` is the column. Both count from 0."
wrong:
  "1, 2": That is row 1, column 2. In a move, the row comes first.
  "1, 0": You counted from 1. The top row is row 0, and the left column is column 0.
explanation: |
  `i` is 2, the bottom row. `j` is 1, the middle column. The call before it wrote nothing, because
  the centre was taken.
