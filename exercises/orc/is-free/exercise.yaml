kind: function
title: Is there room here?
function: is_free
task: |
  `walls` is a list of `Obstacle` objects, each with an `x` and a `y`. Write `is_free(x, y, walls)`.
  It returns `True` if a sprite at `(x, y)` would overlap none of them, and `False` otherwise.

  You can call `overlaps` without writing it again. Ignore the edges of the window, and leave the
  walls as they are.
views:
  - {show: object, of: walls}
hints:
  - Look at each wall in turn. Its corner is `wall.x`, `wall.y`.
  - One overlap is enough to say no. How many walls must you see before you can say yes?
  - Inside the loop, `return False` on an overlap. Put `return True` after the loop.
mistakes:
  first-wall-only: Your function makes up its mind at the first wall. It can only say `True` once it has seen them all.
  last-wall-only: Each wall overwrites what the one before found, so only the last one counts. Return as soon as one overlaps.
  backwards: That says whether the sprite hits a wall. `is_free` asks the opposite.
  as-tuples: Each wall is an object, not a tuple. Read its fields, `wall.x` and `wall.y`.
  tests-edges: You also test the edges of the window. That is the job of `on_map`. Here, only the walls count.
explanation: |
  The `in_wall` on this page is just `not is_free(sprite.x, sprite.y, walls)`.
