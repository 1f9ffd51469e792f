title: 有多深？
task: |
  为查找树编写 `depth_of(root, value)`。它返回从根走到 `value` 要经过几个链接，如果没有这个值，就返回 `None`。根自己的深度是 0。

  树里没有重复的值。空树就是 `None`。不要改动这棵树。

  每次测试都会用 `tree_of(values)` 依次加入各个值，建一棵查找树。
explanation: 每一层只需要看一个节点。一棵有一千个值的树，如果长得枝繁叶茂，大约只有十层。
hints:
  - 这就像沿着链表走，只是每到一个节点，都要从两个链接里选一个。
  - 如果要找的值比节点的值小，它就只可能在左边。走到 `None` 说明了什么？
  - 只要 `node is not None`，就继续循环。匹配时返回计数。否则向左或向右走，并把计数加 1。循环结束后，返回 `None`。
mistakes:
  wrong-side: 你拐错了方向。较小的值在左边。
  counts-nodes: 你数的是节点，所以答案都大了 1。到达根不用经过任何链接。
  always-a-number: 走到空链接，说明这个值不在树里。这时要返回 `None`，而不是计数。
phrases:
  a changed tree: 被改动过的树
original: 12e7beca3f3cfa29
