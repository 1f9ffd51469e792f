kind: function
title: How far down?
function: depth_of
task: |
  Write `depth_of(root, value)` for a search tree. It returns how many links you follow from the root to reach `value`, or `None` if it is not there. The root's own depth is 0.

  No value is in the tree twice. An empty tree is just `None`. Leave the tree as it is.

  Each test builds a search tree with `tree_of(values)`, which adds the values in turn.
hints:
  - It is like walking along a chain, but at each node you choose between two links.
  - If the value is smaller than the node's, it can only be on the left. What does reaching `None` tell you?
  - Loop while `node is not None`. Return the count on a match. Otherwise go left or right, and add 1. After the loop, return `None`.
mistakes:
  wrong-side: You turn the wrong way. Smaller values are on the left.
  counts-nodes: You count nodes, so your answers are 1 too large. Reaching the root takes no links.
  always-a-number: When you reach an empty link, the value is not in the tree. Return `None`, and not the count.
explanation: |
  You only need to look at one node on each level. A bushy tree of a thousand values has about ten levels.
