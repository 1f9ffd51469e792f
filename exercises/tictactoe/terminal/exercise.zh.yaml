title: 赢了或满了
task: |
  编写 `terminal(board)`。如果有人赢了，或者棋盘满了，就返回 `True`。否则返回 `False`。

  你可以使用 `winner` 和你写过的其他函数。
hints:
  - 两种结局，一种一种处理。先从 `winner(board)` 开始。
  - 如果没人赢，只要还有一个空格子，游戏就能继续。
  - 有赢家就返回 `True`。接下来，只要哪一行满足 `None in row`，就返回 `False`。循环结束后，返回 `True`。
mistakes:
  only-full: 还有空格子的时候，也可能已经有人赢了。先问问 `winner(board)`。
  only-won: 你的函数漏掉了平局。棋盘满了，就算没人赢，游戏也结束了。
  asks-the-board: 你的函数说每盘棋都结束了。如果你写的是 `None in board`，它看的是行，不是格子。请逐行去问。
  top-row: 一行满了，不等于棋盘满了。要等循环看完三行，才能返回 `True`。
  no-false: 游戏还在继续时，你的函数返回的是 `None`。这时需要 `return False`。
original: 7bb9d08c902321e1
