kind: function
title: Which ways are free?
function: free_directions
task: |
  Write `free_directions(field, row, column)`. It returns a list of the directions, 0 to 3, in which
  the next cell holds `" "`. Any order will do. Outside the field, nothing is free.

  You can call `ahead` and `is_free` without writing them again.
views:
  - {show: grid, of: field}
hints:
  - Start with an empty list, and try each of the four directions in a loop.
  - "`r, c = ahead(row, column, direction)` finds the neighbour. New names keep `row` and `column` safe for the next direction."
  - If `is_free(field, r, c)`, append the direction. Return the list after the loop.
mistakes:
  wanders-off: You changed `row` and `column` inside the loop, so each look starts from the last neighbour. Give the neighbour names of its own.
  cells: Those are the free cells. The computer needs their directions, as numbers from 0 to 3.
  wraps-round: An index of -1 reads the far side of the field, so the top and left walls look open. `is_free` checks for that.
  first-only: You stop at the first free direction. Try all four, and collect every one that is free.
  no-left: You never try direction 3. `range(3)` stops at 2.
