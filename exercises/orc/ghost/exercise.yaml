kind: function
title: A new kind of sprite
function: Ghost
task: |
  `Ghost` inherits from `Sprite`, which is ready for you. Give it a `move(self, dx, dy)` of its
  own. A ghost that drifts off one side of the window comes back on the other.

  So `x` wraps round at `WIDTH` (640), and `y` at `HEIGHT` (320). From `x` = 636, a move of 6 ends
  at 2. From 0, a move of -2 ends at 638.
hints:
  - Copy the shape of `Obstacle` on this page. You need no `__init__`, because `Sprite` has one.
  - The pointers of a circular queue wrapped round with `%`. It works on negative numbers too.
  - In `move`, set `self.x` to `(self.x + dx) % WIDTH`. Do the same for `y`, with `dy` and `HEIGHT`.
mistakes:
  no-parent: Your ghost does not inherit from `Sprite`. Begin with `class Ghost(Sprite):`.
  no-brackets: "`%` is worked out before `+`, so only the step wraps. Add first, in brackets, then use `%`."
  across-only: Your ghost wraps from side to side, but not from top to bottom. `y` wraps at `HEIGHT`.
explanation: |
  You wrote only what is different about a ghost. The rest came from `Sprite`.
