title: 赢要快，输要慢
task: |
  编写 `quickest(board)`。和 `minimax` 一样，它返回一种最佳走法，棋局已经结束时则返回 `None`。不过，现在快慢也很重要。

  有必胜办法的一方，必须用尽量少的步数获胜。注定要输的一方，必须撑得尽量久。假定对手也这样下。如果还有几种走法一样好，选哪种都行。

  棋盘最多有五个空格子。
explanation: 只改了一下打分的方法，玩家就有了这两个习惯。想和它对战，就把你的函数复制到游戏里，并在 `computer_turn` 中调用 `quickest`。
hints:
  - 搜索可以保持原样。写一个新版的 `value`，改变下完的局面的分值。
  - 赢得越早，剩下的空格子越多。让早赢比晚赢更有价值，对 X 是这样，对 O 也是。
  - 用 `utility(board) * (len(actions(board)) + 1)` 给下完的局面打分。为什么需要 `+ 1`？
mistakes:
  plain-minimax: 你的走法不会让结果变差，但慢慢赢和很快赢的分值还是一样。让分值跟棋局结束的早晚有关。
  no-plus-one: 下到最后一格才赢时，没有空格子剩下，所以你给它的分值和平局一样。先加 1，再相乘。
  wins-at-once: 一步就能赢的棋你抓住了，这是个好开头。不过，要输的一方也应该撑得尽量久。
phrases:
  a win for {mark} in {turns} moves: "{mark} 在 {turns} 步后获胜"
  That leads to {ending(yours, board)}, but `{expected}` leads to {ending(best, board)}.: 这样走的结果是“{ending(yours, board)}”，而走 `{expected}` 的结果是“{ending(best, board)}”。
  a draw: 平局
  a win for {mark} at once: "{mark} 立刻获胜"
  The game is over, so return `None`.: 棋局已经结束，所以要返回 `None`。
  The game is not over, so return a move.: 棋局还没结束，所以要返回一种走法。
  Return a move, as a tuple `(i, j)`.: 请用元组 `(i, j)` 的形式返回走法。
  That is not one of the empty cells.: 那不是一个空格子。
original: 183fafaba5a66c0d
