kind: function
title: Look before you step
function: allowed_directions
task: |
  Write `allowed_directions(x, y, walls)` for a sprite at `(x, y)`. Return a list of the directions
  in which one step of `SPEED` pixels would end on the map and clear of every wall. Any order will do.

  You can use `DX`, `DY`, `on_map` and `is_free`. Leave the walls as they are.
views:
  - {show: list, of: allowed}
hints:
  - Loop over the four directions. For each, work out where the sprite would be, without changing `x` or `y`.
  - One step ends at `x + DX[direction] * SPEED` across, and likewise down.
  - Append the direction if `on_map` and `is_free` are both true of that new place.
mistakes:
  no-edges: The edges of the window block the way too. Ask `on_map` as well as `is_free`.
  whole-tile: You are looking a whole tile ahead. One step is only `SPEED` pixels.
  drifts: Changing `x` and `y` makes each try start where the last one ended. Keep the new place in two new variables.
  stands-still: You are testing where the sprite is now. Test where it would be after the step.
explanation: |
  This is what `ways_out` calls. Choosing from this list, the orc never bumps twice in a row.
