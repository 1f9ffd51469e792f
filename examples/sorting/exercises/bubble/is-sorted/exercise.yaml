kind: function
title: Is it sorted?
function: is_sorted
task: |
  Write `is_sorted(numbers)`. It returns `True` if no item is larger than the next, and `False` otherwise. Leave the list as it is.
hints:
  - Compare each item with its right-hand neighbour.
  - One pair out of order settles it. When can you say `True`?
  - Loop over `range(len(numbers) - 1)`, and return `True` only after the loop.
mistakes:
  first-pair-only: Your function makes up its mind after the first pair.
  no-ties: Two equal neighbours are in order. Test with `>`, not `>=`.
