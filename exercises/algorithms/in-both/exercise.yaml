kind: function
title: In both lists
function: in_both
task: |
  Two players each have a sorted list of card numbers, with no repeats. Write `in_both(left, right)`. It returns a new sorted list of the numbers that are in both, and leaves the two lists as they are.

  `in_both([1, 4, 6, 9], [2, 4, 9])` is `[4, 9]`. Can you do it as `merge` does, with one finger on each list?
hints:
  - Start with `i` and `j` at 0. If the two cards are equal, you have found one.
  - If they differ, the smaller cannot be in the rest of the other list. Move past it.
  - Loop while both fingers are on cards. On a match, append it and move both. Otherwise move only the finger on the smaller card.
mistakes:
  same-index: You only compare cards at the same index. A number may be in different places in the two lists.
  keeps-the-rest: When one list runs out, the rest of the other cannot be in both. Leave it out.
  wrong-finger: You move past the larger card, but its partner may be still to come. Move past the smaller.
explanation: |
  With two fingers, you go along each list only once. Testing `card in right` works too, but it starts a new linear search for every card.
