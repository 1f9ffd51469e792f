title: 数数有几盘棋
task: |
  编写 `count_games(board)`。它返回从 `board` 出发能下出多少盘不同的棋，也就是这棵树的叶子数。已经下完的局面算一盘。

  `terminal`、`actions` 和 `result` 不用导入就能使用。
hints:
  - 从基本情况入手。已经下完的局面有几盘棋？
  - 其他情况下，每盘棋都从某一种走法开始。把所有子局面的盘数加起来。
  - 让总数从 0 开始。对每种走法，加上 `count_games(result(board, move))`。循环结束后返回总数。
mistakes:
  counts-nodes: 你把每个节点都数进去了。还没下完的局面本身不算一盘棋，所以总数要从 0 开始。
  first-move-only: 每个局面你只试了一种走法。在循环里累加总数，循环结束后再返回。
  plays-on: 已经有人赢了，你的棋还在继续下。棋局结束时可能还有空格子，所以基本情况要用 `terminal(board)` 来判断。
original: 879ec1ee23b50aa1
