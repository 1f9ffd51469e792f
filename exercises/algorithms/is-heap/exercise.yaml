kind: function
title: Is it a heap?
function: is_heap
task: |
  Write `is_heap(items)`. It returns `True` if no item in the list is smaller than its parent, and `False` otherwise. A child may equal its parent, and an empty list is a heap. Leave the list as it is.
hints:
  - Some items have two children, some one and some none. But all except the root have exactly one parent.
  - The parent of index `i` is at `(i - 1) // 2`. Which index must you leave out?
  - Loop over `range(1, len(items))`. Return `False` if an item is smaller than its parent, and `True` after the loop.
mistakes:
  sorted-only: A heap need not be sorted. Compare each item with its parent, and not with its neighbour.
  wrong-parent: The parent of index `i` is at `(i - 1) // 2`. With `i // 2`, index 2 gets the wrong one.
  no-ties: A child may equal its parent. Only a smaller child breaks the rule.
  root-too: The root has no parent. For index 0 the formula gives -1, which is the last item. Start at 1.
explanation: |
  Every sorted list is a heap, but most heaps are not sorted. The looser rule is what makes a heap quick to keep.
