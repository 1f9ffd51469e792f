kind: function
title: Take one out
function: unlink
task: |
  Write `unlink(head, value)`. It takes the **first** node that holds `value` out of the chain, by changing a link. It returns the head of the chain, which may now be a different node, or `None`.

  If the value is not there, the chain stays as it is. Make no new nodes for it.

  Each test builds a chain with `chain_of(values)`, and lists the values that are left afterwards.
hints:
  - Stop at the node before the one that must go. Where should its link lead instead?
  - Deal with two cases first. The chain may be empty, or the head itself may hold the value.
  - Loop while `node.next is not None`. If `node.next.value` matches, set `node.next = node.next.next` and stop. Return `head`.
mistakes:
  keeps-head: When the head holds the value, there is no link to change. Return `head.next` as the new head.
  cuts-chain: Everything after the node is lost too. Link to the node beyond it, `node.next.next`.
  moves-name: "Assigning to `node` only moves a name. To change the chain, assign to `node.next`."
  every-match: You go on after the first match, and take out others too. Stop as soon as one has gone.
explanation: |
  Nothing was rubbed out. No link leads to that node any more, so it is no longer in the chain.
