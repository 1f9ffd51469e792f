kind: function
title: A key for each board
function: board_key
task: |
  Write `board_key(board)`. It returns a string of nine characters: the cells, row by row, with a full stop for each empty one.

  With an X in the top right corner and an O in the centre, the key is `"..X.O...."`.
views:
  - {show: grid, of: board}
hints:
  - Start with an empty string, and add one character for each cell.
  - Two nested loops visit the cells row by row. You cannot add `None` to a string, so test for it.
  - If `cell is None`, do `key += "."`. Otherwise do `key += cell`. Return `key` after both loops.
mistakes:
  joins-none: An empty cell holds `None`, which cannot be added to a string. Test for it, and add a full stop instead.
  skips-empty: You leave out the empty cells, so different boards get the same key. Add a full stop for each one.
  by-columns: You read down the columns. The row comes first in `board[i][j]`, so `i` belongs to the outer loop.
  first-row-only: Your key stops after one row. Move the `return` out of both loops.
