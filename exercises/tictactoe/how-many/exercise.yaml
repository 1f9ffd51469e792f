kind: choice
title: One move
task: |
  The program makes a board with `[[None] * 3] * 3`, then runs `board[0][0] = "X"`. What does the
  board look like afterwards?
options:
  - text: One X, in the top left corner
    reason: That is what we wanted. But was a second row ever made? Think about what `* 3` repeats.
  - text: An X in every cell of the top row
    reason: A row has three separate places, and `=` changes only one of them. Think about the outer list.
  - text: An X in every cell of the left column
    right: true
    reason: The outer `* 3` repeats the arrow, not the row. There is only one row, and we see it three times.
  - text: An X in all nine cells
    reason: Only index 0 of a row is written. Indices 1 and 2 still hold `None`.
explanation: |
  `board[0]`, `board[1]` and `board[2]` are three arrows to **one** row. The inner `[None] * 3` is
  harmless. Writing to a cell replaces its `None`, and leaves the cells beside it alone.
