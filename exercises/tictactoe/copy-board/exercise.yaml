kind: gaps
title: Copy a board
function: copy_board
task: |
  Fill the gaps, so that `copy_board(board)` returns a deep copy. It starts with a shallow copy,
  then swaps each shared row for a new one.

  Later exercises can use this function.
views:
  - {show: references, names: [board, new_board]}
hints:
  - After the first line, the two boards share all their rows. How many rows need replacing?
  - Row `i` of the old board is `board[i]`. It is a list, so it can be copied like any other.
  - Put `board[i].copy()` in the loop, and return the new board.
mistakes:
  same-rows: Your copy still shares a row with the old board. All three rows need their own `.copy()`, and you must return `new_board`.
  whole-board: You put a copy of the whole board where one row should go. Choose the row with `[i]` before you copy.
  first-row: Every row of your copy looks like the top row. Use `i`, so that each turn of the loop copies a different one.
