kind: predict-value
title: Left, then right
task: The values come in the order 5, 2, 8, 4, 9, 1, 3, 6. In the finished tree, what is `root.left.right.value`?
at: end
value: root.left.right.value
hints:
  - Draw it. Which is the first value that goes left at 5, and then right at 2?
wrong:
  "3": The 3 does go left and then right, but another value got there first.
  "6": The 6 goes right at 5, and then left. That is `root.right.left`.
  "2": That is `root.left`. Now follow its `right` link.
explanation: |
  The 4 is smaller than 5 and larger than 2. The 3 comes the same way later, and goes on to the left of the 4.
