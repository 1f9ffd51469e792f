kind: function
title: Count the swaps
function: bubble_pass
task: |
  Write `bubble_pass(cards)`. It makes **one** pass from the front of the list to the back, swapping neighbours that are the wrong way round. Equal cards stay as they are.

  It changes the list that it is given, and returns the number of swaps. So `[3, 1, 2]` becomes `[1, 2, 3]`, and the result is 2.
hints:
  - One pass needs only one loop, and a counter that starts at 0.
  - You compare index `i` with `i + 1`. What is the last `i` that has a neighbour?
  - Loop over `range(len(cards) - 1)`. If `cards[i] > cards[i + 1]`, swap them and add 1. Return the count after the loop.
mistakes:
  off-the-end: The last card has no neighbour after it. Stop the loop one place sooner.
  overwrites: Your swap overwrites a card before it has been saved. Swap both in one line, or keep one in a spare variable.
  swaps-equal: You swap equal cards too. Use `>`, or a list with a repeat would never seem to be sorted.
  counts-looks: You count every comparison. Add 1 only when there is a swap.
explanation: |
  Now a whole sort is: call `bubble_pass` until it returns 0. A sorted list needs just one pass.
