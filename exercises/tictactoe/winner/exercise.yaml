kind: function
title: Who has won?
function: winner
task: |
  Write `winner(board)`. It returns `"X"` or `"O"` if that player has three in a line. Otherwise it
  returns `None`.

  You may use `LINES` without defining it.
views:
  - {show: grid, of: board}
hints:
  - Loop over `LINES`, and fetch the three marks of each line.
  - Three empty cells are equal too, but they are not a win. Keep looking when you meet them.
  - Return the mark if it `is not None` and all three are equal. Return `None` only after the loop.
mistakes:
  empty-line: Three empty cells are all equal, so your function stops there and misses a real win. Check that the mark `is not None`.
  forgets: Your function finds the win, then an empty line wipes it out. Skip lines of `None`, or return as soon as you find a win.
  gives-up: Your function gives up after the top row. You can only say `None` once the loop has tried all eight lines.
  no-diagonals: Rows and columns work. Now check the two diagonals as well.
  only-x: Your function spots X's wins but not O's. Return whichever mark fills the line.
