title: 允许的走法
task: |
  编写 `actions(board)`。它返回所有的空格子，每个都写成元组 `(i, j)`。

  用列表就可以，顺序无所谓。传给你的不会是已经结束的棋局。
hints:
  - 用两层循环访问每个格子，把你要的收集起来。
  - 如果 `board[i][j] is None`，这个格子就是空的。要收集的是它的位置，不是里面的内容。
  - 在 `if` 里面写 `moves.append((i, j))`。等两层循环都结束后，再返回 `moves`。
mistakes:
  swapped: 你的走法把列写在了前面。走法是 `(row, column)`，先行后列，和 `board[i][j]` 的顺序一样。
  lists: 位置都对，但每个都是列表。走法是元组，要用圆括号，像 `append((i, j))` 这样。
  top-row: 你只找到了最上面一行的走法。把 `return` 往左移，移到两层循环外面。
  contents: 你收集的是格子里的内容，那总是 `None`。要收集的是它们的位置 `(i, j)`。
  single-brackets: 检查一下括号。取格子要用两对方括号：`board[i][j]`。添加走法要用两对圆括号：`append((i, j))`，因为 `append` 只接收一个元素。
original: a3c6c4d4236497ef
