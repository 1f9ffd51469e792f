title: 最终得分
task: |
  编写 `utility(board)`。X 赢了返回 `1`，O 赢了返回 `-1`，平局返回 `0`。

  传给你的都是已经结束的棋局。你可以使用 `winner`。
hints:
  - 不用去看格子。有别的函数替你看。
  - "`winner(board)` 有三种可能的回答，每一种都要对应一个数。"
  - 赢家是 `"X"` 就返回 `1`，是 `"O"` 就返回 `-1`，否则返回 `0`。
mistakes:
  forgets-draw: 你的函数把平局算成了 O 赢。“X 没赢”不一定就是 O 赢了。
  no-zero: 平局时，你的函数返回的是 `None`。它应该返回 `0` 这个数。
  backwards: 正负号弄反了。X 把分数往大里拉，O 往小里拉。
  strings: 你返回的分数是字符串。去掉引号，它才能用来相加和比较。
original: 5bc84ae0d8a7da7d
