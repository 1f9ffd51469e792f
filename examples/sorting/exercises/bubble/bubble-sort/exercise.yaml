kind: order
title: Build the sort
function: bubble_sort
task: |
  Put the lines in order and indent them, so that `bubble_sort(a)` sorts the list `a` and then returns it.
views:
  - {show: list, of: a}
hints:
  - One loop counts the passes. The other makes one pass, so it goes inside.
  - The swap happens only when a pair is out of order.
  - The `return` comes after both loops, lined up with the first `for`.
mistakes:
  one-pass-only: Your `return` is inside the outer loop, so the sort ends after one pass.
  returns-at-a-swap: Your `return` is inside the `if`, so the sort ends at its first swap.
