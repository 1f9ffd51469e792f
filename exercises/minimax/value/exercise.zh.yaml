title: 局面的分值
task: |
  编写 `value(board)`。它返回 1、0 或 -1，表示双方都下得完美时棋局的结果。不管轮到谁走，它都要正确，对已经下完的局面也一样。

  你可以使用 `player`、`actions`、`result`、`terminal`、`utility` 和你写的 `best_for`。
hints:
  - 从 `x_turn` 改起。基本情况保持原样。
  - 把每个子局面的 `value` 放进一个列表。`player(board)` 会告诉你由谁来从中挑选。
  - 对每种走法，把 `value(result(board, move))` 添加到列表里。循环结束后，返回 `best_for(player(board), values)`。
mistakes:
  no-base-case: 你的搜索没有基本情况，所以会一直下到无棋可选。如果 `terminal(board)` 成立，就返回 `utility(board)`。
  always-max: 你每回合都选最高的分值，好像 O 在帮 X 似的。问问 `player(board)` 是谁在选。
  first-move-only: 你只试了一种走法就返回了。先收集所有走法的分值，循环结束后再选。
  one-move-ahead: 你能看出一步就赢的棋，再远就看不到了。`utility` 只看得懂下完的局面，所以要用 `value` 给每个子局面打分。另外，最佳分值别从 0 开始，因为可能怎么走都是输。
original: 360032d80a4c2f6e
