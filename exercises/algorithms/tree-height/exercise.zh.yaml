title: 有几层？
task: |
  编写 `levels(node)`。它返回从 `node` 往下走到叶子，最长的那条路上有几个节点。

  空树 `None` 有 0 层。单独一个节点有 1 层。不要改动这棵树。

  每次测试都会用 `tree_of(values)` 依次加入各个值，建一棵查找树。
explanation: 这就是后序遍历。一个节点要等两个分支都给出答案，自己才能回答。
hints:
  - 假如你已经知道两个分支各有几层，答案会是多少？
  - 基本情况是 `None`。其他每次调用都需要再调用两次。
  - 遇到 `None` 就返回 0。否则，用 `max` 取 `levels(node.left)` 和 `levels(node.right)` 中较大的，加 1 后返回。
mistakes:
  counts-nodes: 你把两个分支相加，数的就是所有节点了。只需要看较深的那个分支。
  left-only: 你只顺着左边往下走。最长的路可能在右边，也可能左拐右拐。
  forgets-itself: 你的答案总是 0。每个节点自己也要算一层。
phrases:
  a changed tree: 被改动过的树
original: d4ddd19e2b44dcff
