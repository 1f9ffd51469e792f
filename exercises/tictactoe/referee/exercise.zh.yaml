title: 你来当裁判
task: |
  写一个在控制台里玩的双人游戏。你的七个函数都可以直接使用。

  每走一步，先问行，再问列。输入的都会是整数。如果这个走法不允许，就输出 `Try again`（再试一次），让同一位玩家重新走。

  游戏结束时，用 `print(row)` 逐行输出棋盘的三行。然后输出 `X wins`、`O wins` 或 `Draw`（平局）。

  不要输出别的内容。问题要写在 `input` 的括号里。
hints:
  - 把两次提问放进 `while not terminal(board)` 循环里。
  - 如果 `(i, j) in actions(board)`，就走这一步，并存下新棋盘。否则输出 `Try again`。
  - 循环结束后，用 `for row in board` 输出各行。如果 `winner(board) is None`，就是平局。否则用 `print(winner(board), "wins")`。
mistakes:
  loses-board: 你的游戏永远不会结束。棋盘在变吗？用 `int` 把行和列变成数，再用 `board = result(board, move)` 存下每个新棋盘。`terminal(board)` 为真时就停止。
  no-check: 不合规则的走法会让 `result` 抛出异常，你的程序就停止了。请先检查走法是否在 `actions(board)` 里。
  none-wins: 平局时 `winner` 返回 `None`，你的程序就宣布 None 赢了！这时应该输出 `Draw`。
original: d8ac9df0bc93b4cd
