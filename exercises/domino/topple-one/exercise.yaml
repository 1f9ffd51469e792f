kind: function
title: Topple one tile
function: topple_one
task: |
  The game topples a little in each frame, so that you can watch. Write `topple_one(field, trail)`.

  It pops one tile off `trail`, and writes its fallen character on the field. Then it returns that
  tile's `(row, column)`, so the game knows which cell to paint.

  If the trail is empty, it returns `None`. `FALLEN` is there for you to use.
views:
  - {show: grid, of: field}
  - {show: stack, of: trail}
hints:
  - Deal with the empty trail first. After that you need no loop, just one pop.
  - Each item is a tuple of three. Unpack it with `row, column, code = trail.pop()`.
  - Write `FALLEN[code]` into `field[row][column]`, then return `row, column`.
mistakes:
  underflow: An empty trail has nothing to pop. Check for that first, and return `None`.
  oldest-first: You returned the first tile that was laid, not the last. Pop just once, with no loop and nothing in the brackets.
  only-looks: The tile is still on the stack, so the game would topple it for ever. Take it off with `pop()`.
  still-standing: The tile on the field is still standing. Write its character from `FALLEN` into the cell. `LAYING` holds the standing tiles.
