kind: order
title: Count the marks
function: count_marks
task: |
  Put these lines in order, and indent them. `count_marks(board, mark)` should return how many
  cells hold `mark`.

  Later exercises can use this function.
views:
  - {show: grid, of: board}
hints:
  - Ask of each line how often it should run. Once, or once for every cell?
  - Start the total before the loops, and return it after both have finished.
  - The order is `def`, `total = 0`, the two loops, `if`, `total += 1`, `return`. Line up `return` with `total = 0`.
mistakes:
  returns-early: Your function counts only the top row. `return` ends it at once, so it belongs outside both loops.
  starts-again: Your total goes back to 0 for each row, so only the last row counts. Set it once, before the loops.
  first-cell: Your function returns after looking at one cell. Line `return` up with the outer `for`.
