kind: function
title: How much room?
function: room
task: |
  Write `room(field, row, column, limit)`. It returns how many free cells can be reached from that
  cell, counting the cell itself. If the cell is not free, the answer is 0.

  The real field is big, so stop as soon as you have counted `limit` cells, and return `limit`.

  The game still needs its field, so leave no dots on it. Keep a list of the cells you have seen.
  You can call `ahead`, `is_free` and `free_directions`.
views:
  - {show: grid, of: field}
  - {show: stack, of: to_visit}
hints:
  - Return 0 straight away if the first cell is not free. After that, follow the program on this page.
  - Start with `seen = [(row, column)]`. Instead of writing a dot, append the cell to `seen`. Push a neighbour only if it is `not in seen`.
  - Loop with `while len(to_visit) > 0 and count < limit:`. Add one to `count` for each pop, and return it at the end.
mistakes:
  leaves-dots: Your dots stay on the field, where they would block both players. Remember the cells in a list, or mark a copy of every row.
  no-limit: You counted past `limit`. Stop the loop when the count gets there, or the game will crawl.
  blocked-start: If the first cell is blocked or off the field, there is no room at all. Check it before you start.
  counts-twice: Some cells are counted twice. Add each cell to `seen` when you push it, and put the first cell there at the start.
  start-unseen: The first cell is counted twice, because a neighbour finds it again. Put it in `seen` at the start.
