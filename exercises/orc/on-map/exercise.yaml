kind: function
title: Stay in the window
function: on_map
task: |
  Write `on_map(x, y)` for a sprite whose top-left corner is at `(x, y)`. Return `True` if the
  **whole** sprite is in the window, and `False` if any of it sticks out. Touching an edge is fine.

  The window is `WIDTH` (640) by `HEIGHT` (320). The sprite is `SIZE` (32) each way.
hints:
  - There are four edges, so there are four things to test. All four must be true.
  - The sprite's right side is at `x + SIZE`. Where is its bottom?
  - "`x` may be anything from 0 to `WIDTH - SIZE`, and `y` anything from 0 to `HEIGHT - SIZE`."
mistakes:
  corner-only: Only the top-left corner is kept in. The sprite reaches `SIZE` pixels further right and further down.
  no-touching: A sprite may stand right against an edge. Use `<=` and `>=`, so that the limits themselves count.
  either: A sprite must fit across and also fit down. Join the tests with `and`.
explanation: |
  The largest `x` is 608, and the largest `y` is 288: one sprite short of the window's size.
