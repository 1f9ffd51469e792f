kind: predict-value
title: The fourth visit
task: |
  The test runs nine times. Click the cell that it reads the **fourth** time.
at: if board[i][j] is None @4
cell: read
of: board
hints:
  - The inner loop runs right to its end before the outer loop moves on.
  - The first three visits all have `i` equal to 0. What are `i` and `j` next?
wrong:
  "0, 1": That would be right if we went down the columns. But `i` stays still while `j` runs through 0, 1 and 2.
  "1, 2": The inner loop does not turn round. It starts again from 0 for each row.
  "1, 1": That is the fifth visit. When `i` becomes 1, `j` starts again from 0.
explanation: |
  After the top row, `i` becomes 1 and `j` starts again from 0. The loops go row by row, the way
  that you read a page.
