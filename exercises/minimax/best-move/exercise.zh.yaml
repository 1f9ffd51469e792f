title: 最佳走法
task: |
  编写 `minimax(board)`。不管轮到谁走，它都返回这一方的一种最佳走法 `(i, j)`。如果有几种一样好，返回哪种都行。如果棋局已经结束，就返回 `None`。

  你可以使用那些规则函数，以及 `best_for` 和 `value`。给你的棋盘最多有六个空格子。
explanation: 你写出了一个不会输的玩家。按**用我的函数玩**，试试能不能赢它。
hints:
  - 先处理已经下完的局面。然后从本页的 `move_for_x` 改起。
  - "`move_for_x` 里只有一行是向着 X 的。你写过的哪个函数能替任何一方做选择？"
  - 建好两个列表后，写 `best = best_for(player(board), values)`。然后返回 `moves[values.index(best)]`。
mistakes:
  always-x: 轮到 O 时你也选最高的分值，结果 O 专挑输棋走。用 `player(board)` 看看是谁在选。
  returns-value: 你返回的是最佳走法有多好。请返回走法本身，它就在走法列表的同一位置上。
  plays-on: 棋局已经结束了，你还在选走法。先判断 `terminal(board)`，并返回 `None`。
  one-move-ahead: 你用 `utility` 给每种走法打分，所以只看得到一步就赢的棋，看不到危险。请用 `value`，它能一直看到终局。
phrases:
  That leads to {endings[yours]}, but `{expected}` leads to {endings[best]}.: 这样走的结果是“{endings[yours]}”，而走 `{expected}` 的结果是“{endings[best]}”。
  The game is over, so return `None`.: 棋局已经结束，所以要返回 `None`。
  The game is not over, so return a move.: 棋局还没结束，所以要返回一种走法。
  Return a move, as a tuple `(i, j)`.: 请用元组 `(i, j)` 的形式返回走法。
  That is not one of the empty cells.: 那不是一个空格子。
  a win for X: X 获胜
  a win for O: O 获胜
  a draw: 平局
original: 63fb5709c23dae32
