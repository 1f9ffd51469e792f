kind: mend
title: Catch the stray
function: cell_at
task: |
  Found it? Mend it here too. A click anywhere on the board should give the move for the cell
  that was clicked. Both of the click's numbers are from 0 to 299.
hints:
  - A click at `(250, 50)` is far to the right, and near the top. Which row is that?
  - Moving the mouse sideways changes `x`. Does that take you to another row, or another column?
  - The row `i` comes from `y`, and the column `j` comes from `x`.
mistakes:
  still-swapped: The row and column are still swapped. If you swapped them in two places, the second swap undid the first.
  half-mended: Both numbers now come from `y`. The column depends on how far across the click was.
  true-division: "`/` gives fractions such as `2.5`, which cannot be indices. `//` rounds down to a whole number."
explanation: |
  A point is `(x, y)`: across, then down. A cell is `(row, column)`: down, then across. The bug hid
  on the diagonal, where the two numbers are the same.
