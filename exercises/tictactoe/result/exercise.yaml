kind: function
title: Play a move
function: result
task: |
  Write `result(board, move)`. It returns a new board, with the next player's mark at `move`. The
  old board must not change, or share any row with the new one.

  Check the move yourself, and `raise` an exception if the cell is taken or off the board. Negative
  numbers are off the board.

  You may use `copy_board`, `player` and `actions`.
views:
  - {show: grid, of: board}
  - {show: references}
hints:
  - There are three jobs. Check the move, copy the board, and write in the copy.
  - You already have a function that lists every allowed move. Anything `not in` that list is a bad move.
  - After the check, unpack `i, j = move` and make `new_board = copy_board(board)`. Write `player(board)` in its cell, and return it.
mistakes:
  changes-board: Your mark lands on the old board too. Neither `=` nor `board.copy()` makes new rows, so use `copy_board(board)`.
  no-copy: Your move changes the old board. Write in `copy_board(board)` instead. Then remember to refuse bad moves.
  negative: A negative index slips through, because Python counts it from the end. Check that the move is in `actions(board)`.
  overwrites: Your function lets a player take a cell that already holds a mark. Raise an exception for that too.
  no-check: Your function accepts taken cells and negative indices. Check the move first, and `raise` if it is not allowed.
  always-x: You always write an X. Ask `player(board)` whose mark it should be.
