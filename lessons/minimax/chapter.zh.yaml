title: 不会输的玩家
summary: 用递归预先推演井字棋的每一种下法，再让搜索快起来。
glossary:
  recursion: 一种解决问题的方法：让函数调用自己，去解决规模更小的同类问题。
  base case: 规模小到可以直接回答的问题，递归函数不必再调用自己。
  call stack: 已经开始、还没结束的调用叠成的一摞。最上面的正在运行，其余的都在等待。
  turtle: 一支由程序指挥、在屏幕上走动的画笔，听从 `forward`、`left` 等命令。它是 Python 自带的。
  game tree: 从一个局面出发，棋局所有可能的发展，每种走法对应一个分支。
  node: 树中的一个位置。在博弈树里，每个节点存放一个局面。
  leaf: 下面没有分支的节点。在博弈树里，一片叶子就是一盘下完的棋。
  minimax: 一种选择走法的方法：一直推演到终局，并假设一方总选最高的分值，另一方总选最低的。
  memo table: 存放已算出的答案的字典，有了它，同一个答案就不用算两遍。
  pruning: 跳过树中那些不可能改变答案的分支。
phrases:
  recursion: 递归
  base case: 基本情况
  call stack: 调用栈
  turtle: 海龟
  game tree: 博弈树
  node: 节点
  leaf: 叶子
  minimax: 极小化极大算法
  memo table: 备忘表
  pruning: 剪枝
  Nodes, by marks on the board: 节点数（按棋盘上的棋子数）
  Different boards: 不同的局面
original: 855fe71d62f33bd8
