kind: function
title: Do they overlap?
function: overlaps
task: |
  Two 32-pixel squares have their top-left corners at `(ax, ay)` and `(bx, by)`. Write
  `overlaps(ax, ay, bx, by)`. It returns `True` if they overlap, and `False` if they are apart or
  only touching.
hints:
  - Picture a hero far above a rock, with the same `x`. Do they overlap?
  - The squares must be close across, and also close down. Either square may be the one on the left.
  - Across, the test is `abs(ax - bx) < SIZE`. Write the same for `y`, and join the two with `and`.
mistakes:
  touching: Squares exactly 32 apart only touch. If that counted, the hero could never slide along a wall.
  either: Being close in one direction is not enough. They must be close across and also close down.
  no-abs: When the first square is left of the second, or above it, the difference is negative. Use `abs`.
  across-only: You have only looked across. Two squares with the same `x` can still be far apart in `y`.
explanation: |
  This one test will stop the hero at walls, pick up gems and let the orc catch you.
