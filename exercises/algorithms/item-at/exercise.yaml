kind: function
title: Count along the chain
function: item_at
task: |
  Write `item_at(head, index)`. It returns the value that is `index` links along from the head, so index 0 is the head's own value. If the chain is too short, it returns `None`.

  `index` is never negative. An empty chain is just `None`. Leave the links as they are.
hints:
  - Start with `node = head`, and follow one link for each step.
  - "`None` has no `next` and no `value`. Test for it before you ask for either."
  - Loop while `node is not None`. If `index` is 0, return `node.value`. Otherwise move on, and take 1 from `index`.
mistakes:
  falls-off: When the chain is too short, you ask `None` for a field. Test `node is None` first.
  returns-node: You return the whole node. Return its `value`.
  misses-last: Your loop stops when there is no next node, so it never gives the last value. Test `node`, and not `node.next`.
explanation: |
  A Python list jumps straight to any index. A chain has to walk there, so binary search would be no help on one.
