kind: choice
title: How many passes?
task: How many passes will the program make along `[2, 1, 3, 5, 4, 6]`?
options:
  - text: One
    reason: One pass does sort this list. But that pass made swaps, so the program cannot know yet.
  - text: Two
    right: true
    reason: The first pass sorts the list. The second finds nothing to swap, which proves it.
  - text: Five
    reason: That is what six items would take without the flag. This program stops at the first pass with no swaps.
