kind: predict-value
title: Half way
task: After three turns of the loop, `previous` is the node that holds 3. What is `previous.next.value`?
at: following = node.next @4
value: previous.next.value
hints:
  - The third turn has just changed that node's link.
wrong:
  "4": It used to lead to the 4, but its link has been turned round.
  "1": Each link is turned to the node just before it, and not to the old head.
explanation: |
  From `previous`, the links run 3, 2, 1. From `node`, they still run 4, 5, 6.
