title: 落子
task: |
  编写 `result(board, move)`。它返回一个新棋盘，在 `move` 处放上该走的那一方的棋子。旧棋盘不能改变，也不能和新棋盘共用任何一行。

  请自己检查走法：如果格子已被占用，或者在棋盘外，就用 `raise` 抛出异常。负数算在棋盘外。

  你可以使用 `copy_board`、`player` 和 `actions`。
hints:
  - 一共三件事：检查走法，复制棋盘，写入副本。
  - 你已经有一个函数，能列出所有允许的走法。凡是不在（`not in`）那个列表里的，都不合规则。
  - 检查之后，用 `i, j = move` 解包，再写 `new_board = copy_board(board)`。把 `player(board)` 写进它的那个格子，然后返回它。
mistakes:
  changes-board: 你的棋子也落到了旧棋盘上。`=` 和 `board.copy()` 都不会创建新的行，所以要用 `copy_board(board)`。
  no-copy: 你这一步改变了旧棋盘。请改为写入 `copy_board(board)`。还要记得拒绝不合规则的走法。
  negative: 负数索引溜过去了，因为 Python 会从末尾倒着数。请检查走法是否在 `actions(board)` 里。
  overwrites: 你的函数允许玩家占用已经有棋子的格子。这种情况也要抛出异常。
  no-check: 你的函数接受了已被占用的格子和负数索引。请先检查走法，不允许的就用 `raise` 抛出异常。
  always-x: 你写入的总是 X。问问 `player(board)`，该放谁的棋子。
original: c3b7aa2bc3760ef6
