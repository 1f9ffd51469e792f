kind: function
title: How many levels?
function: levels
task: |
  Write `levels(node)`. It returns how many nodes are on the longest way down from `node` to a leaf.

  An empty tree, `None`, has 0 levels. A single node has 1. Leave the tree as it is.

  Each test builds a search tree with `tree_of(values)`, which adds the values in turn.
hints:
  - Suppose that you knew how many levels each of the two branches has. What would the answer be?
  - The base case is `None`. Every other call needs two more calls.
  - Return 0 for `None`. Otherwise return 1 more than the `max` of `levels(node.left)` and `levels(node.right)`.
mistakes:
  counts-nodes: You add the two branches, which counts every node. Only the deeper branch matters.
  left-only: You only go down the left. The longest way may be on the right, or it may zigzag.
  forgets-itself: Your answer is always 0. Each node adds one level of its own.
explanation: |
  That is a post-order traversal. A node can answer only after both of its branches have.
