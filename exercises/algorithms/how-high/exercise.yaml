kind: predict-value
title: How high does it climb?
task: The heap is `[2, 6, 3, 9, 7, 8, 5]`. The 4 joins at index 7. At which index does it stop?
at: print(value,
value: i
hints:
  - The parent of index 7 is index 3. The parent of index 3 is index 1.
wrong:
  "3": It swaps with the 9, and then compares itself with its new parent, the 6.
  "2": That is its place in a sorted list. In a heap, it only moves from child to parent.
  "0": The root is 2, which is smaller than 4.
explanation: |
  It passes the 9 and the 6, and stops below the 2. It is never compared with the 3, in the other branch.
