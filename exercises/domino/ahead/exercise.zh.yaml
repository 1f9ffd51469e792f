title: 前方的格子
task: |
  编写 `ahead(row, column, direction)`。它以元组 `(row, column)` 的形式，返回那个方向上的下一个格子。比如，`ahead(3, 5, 0)` 是 `(2, 5)`。

  `STEPS` 可以直接使用。暂时不用考虑场地的边界。
explanation: 本章后面的练习可以直接调用 `ahead`，不用再写一遍。
hints:
  - "`STEPS[direction]` 是一对数：行的变化量和列的变化量。"
  - 用 `down, across = STEPS[direction]` 把这一对数解包。
  - 返回两个值，中间用逗号隔开。第一个是 `row + down`。
mistakes:
  step-only: 那只是这一步的变化量。把它加到 `row` 和 `column` 上，才知道这一步落在哪里。
  swapped: 你把行和列的变化量弄反了。上下走改变的是行，而行写在前面。
  upside-down: 上和下弄反了。第 0 行在最上面，所以往上走，行号会变小。
  joined: 对两个元组用 `+`，会把它们首尾相接。请把变化量解包，两个数分别相加。
original: d63f514b7e2a66eb
