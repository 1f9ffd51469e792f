kind: function
title: "Challenge: an orc that hunts"
function: choose_direction
task: |
  Whenever the orc turns, the game calls `choose_direction`. Make it hunt! Any plan will do, if it
  keeps two rules.

  - It always returns one of the directions in `allowed`, which is never empty.
  - On open ground, choosing again after each tile, it catches a hero who stands still within 100
    tiles. The hero may be standing between two tiles.

  Once it passes, press **Play with my function**. Can you still win? Can you hide behind a rock?
hints:
  - If the hero's `x` is larger than the orc's, which direction helps? Is that one allowed?
  - You could try each allowed direction in your head, and measure how far from the hero it would leave you.
  - Loop over `allowed`. Work out the place one tile that way, and keep the direction with the smallest distance.
mistakes:
  runs-away: Your orc is running away! Look at which way round your comparison or your subtraction is.
  ignores-allowed: Your orc heads for the hero even when that way is blocked. Only return something that is in `allowed`.
  dithers: Your orc steps past the hero's `x`, then back, for ever. It may never line up exactly, so close the larger gap first.
  upside-down: Your orc goes up when the hero is below. On the screen `y` grows downwards, and down is direction 1.
explanation: |
  An orc that always heads straight for you gets stuck behind walls. Try letting it choose at random
  one time in four. It becomes less tidy, and more dangerous.
