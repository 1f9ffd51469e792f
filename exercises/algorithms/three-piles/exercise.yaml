kind: gaps
title: Three piles
function: quick_sorted
ban: [sorted, sort]
recursion: true
task: |
  Here is quicksort without the swaps. It deals the cards into three piles, and returns a new sorted list. Fill the gaps. A number may be there more than once.
hints:
  - The first two gaps decide which pile a card joins. Cards equal to the pivot have a pile of their own.
  - The `smaller` and `larger` piles are not in order yet. Which function could sort them?
  - Test `card < pivot`, then `card > pivot`. The last two gaps are `quick_sorted(smaller)` and `quick_sorted(larger)`.
mistakes:
  piles-unsorted: The piles are in the right order, but the cards within them are not. Call `quick_sorted` on each side.
  backwards: Your list comes out with the largest first. The smaller cards belong before the pivot.
  never-shrinks: The pivot itself goes into a pile that is sorted again, so that pile may never shrink. Use `<` and `>`.
explanation: |
  The pivot always goes into `equal`, so both of the other piles are shorter than `cards`. That is why the recursion ends.
