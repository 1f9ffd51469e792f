title: 下一步该谁走？
task: |
  编写 `player(board)`。下一步该谁走，它就返回谁：`"X"` 或 `"O"`。X 先走。

  `count_marks(board, mark)` 可以直接使用，不用定义。传给你的不会是已经结束的棋局。
hints:
  - 数一数叉，再数一数圈。
  - X 先走，所以 X 要么和 O 一样多，要么多一个。这两种情况下，分别轮到谁？
  - 如果 `count_marks(board, "X")` 等于 `count_marks(board, "O")`，就返回 `"X"`，否则返回 `"O"`。
mistakes:
  backwards: 你把双方弄反了。个数相等时（比如空棋盘），轮到的是 X。
  always-o: 你的函数总是回答 O。X 的棋子从来不会比 O 少，所以要看的是个数是否相等。
  zero: 你返回的是数字零 `"0"`。玩家应该是大写字母 `"O"`。
original: 294d474ae1403867
