kind: choice
title: No way through
task: |
  Suppose that you change the map, so that a wall cuts the hero off completely. Read `find_path`, and the orc's `choose`. What will the orc do?
options:
  - text: Walk up to the wall, as near to her as it can.
    reason: That would be a good thing to add. But `find_path` returns a whole path, or none at all.
  - text: Stand still.
    right: true
    reason: The queue runs out, so the path is `[]`. With no next step, `choose` returns the tile that the orc is on.
  - text: Search for ever, so that the game freezes.
    reason: Each tile joins the queue only once, so the queue must run out.
  - text: Stop the game with an `IndexError`.
    reason: "`self.path[1]` would fail on an empty path, but `choose` tests the length first."
