kind: choice
title: Does the order matter?
task: |
  Suppose that `node.next = new` ran first, and `new.next = node.next` second. What would come after the 8?
options:
  - text: The 9, just as before.
    reason: The first line has already overwritten the only link to the 9.
  - text: The 8 itself.
    right: true
    reason: By then `node.next` is the new node, so it links to itself. The 9, 12 and 15 are lost.
  - text: Nothing. Its link would be `None`.
    reason: It starts as `None`, but the second line changes it. What is `node.next` by then?
  - text: The 7.
    reason: That would need `new.next = node`. The line copies `node.next`, which has just changed.
