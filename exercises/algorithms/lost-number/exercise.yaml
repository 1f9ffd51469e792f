kind: mend
title: The number that goes missing
function: search
ban: [index, in, bisect]
task: |
  `search(numbers, target)` should return the index of `target` in a sorted list, or `None` if it is not there. No number is in the list twice.

  It finds some numbers, but misses others. Mend it. It must still halve the range, and not look at every item.
hints:
  - Step through the search for 9. What are `low` and `high` when the loop ends?
  - When `low` equals `high`, how many items are still left to look at?
  - The loop must go on while `low <= high`.
mistakes:
  past-the-end: "`high` now starts past the last index, so a target larger than every item makes you look outside the list."
  every-item: That finds it, but by looking at the items one by one. Keep the halving, and mend the loop's test.
  unchecked: After the loop you return `low` without looking at it. The target may not be in the list at all.
explanation: |
  A range of one item still has to be searched. Try the first item, the last and a list of one whenever you test a search.
