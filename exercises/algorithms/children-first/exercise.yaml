kind: predict-value
title: After both branches
task: What is the list `after` when the program ends?
at: end
value: after
hints:
  - A node joins `after` only when everything below it has. So which must be last?
wrong:
  "[5, 2, 1, 4, 8, 9]": That is `before`. In `after`, a node waits for both of its branches.
  "[1, 2, 4, 5, 8, 9]": That is `between`. In `after`, the 2 must wait for the 4 as well.
  "[1, 4, 9, 2, 8, 5]": The whole left branch is finished, 2 and all, before the right one is begun.
explanation: |
  Children come before their parent, so the root is last. Minimax works out its values in this order.
