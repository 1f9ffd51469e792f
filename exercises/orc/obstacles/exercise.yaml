kind: function
title: Collect the obstacles
function: obstacles
task: |
  Write `obstacles(terrain)`. It returns a list with a tuple `(x, y)` for each obstacle: its
  top-left corner, **in pixels**. Any order will do. The map may be any size.

  `SIZE` is 32, and you can use it in every exercise of this chapter.
views:
  - {show: tiles, of: terrain, solid: 6}
hints:
  - Start from the two loops on this page. What must change for a map of another size?
  - There are `len(terrain)` rows, and row `y` has `len(terrain[y])` cells.
  - When `terrain[y][x] > 5`, append `(x * SIZE, y * SIZE)`. Return the list after both loops.
mistakes:
  tiles-not-pixels: Those are columns and rows. Multiply each by `SIZE` to get pixels.
  swapped: Each pair is the wrong way round. A cell is `terrain[y][x]`, but a place is `(x, y)`.
  paving-too: Tile 5 is paving, and the hero may walk on it. Only numbers above 5 are obstacles.
  square-map: That only works on a square map. The number of columns is `len(terrain[y])`.
explanation: |
  From here on, the rules of the game need only this list. They never look at a picture.
