kind: gaps
title: Find the smallest
function: smallest_from
task: |
  Fill the gaps. `smallest_from(cards, start)` returns the **index** of the smallest card from index `start` onwards. If there is a tie, any of the smallest will do. There is always a card at `start`.

  `smallest_from([1, 8, 5, 3, 9], 1)` is 3.
hints:
  - "`best` holds an index. Which index is the best before you have looked at any others?"
  - Compare the card at `i` with the card at `best`, and not with `best` itself.
  - The gaps are `start`, then `cards[best]`, then `i`.
mistakes:
  from-zero: "`best` starts at 0, so a card before `start` can win. Those cards are already sorted."
  index-as-card: You compare a card with `best`, which is an index. Compare it with `cards[best]`.
  beats-first: You compare each card with the one at `start`. It has to beat the best so far.
