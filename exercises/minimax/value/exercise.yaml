kind: function
title: The value of a board
function: value
task: |
  Write `value(board)`. It returns 1, 0 or -1: how the game will end if both players play perfectly. It must work whoever's turn it is, and on finished boards too.

  You can use `player`, `actions`, `result`, `terminal`, `utility` and your `best_for`.
views:
  - {show: calls, functions: [value]}
hints:
  - Start from `x_turn`. The base case stays just as it is.
  - Make a list with the `value` of each child board. `player(board)` tells you who chooses from it.
  - Append `value(result(board, move))` for each move. After the loop, return `best_for(player(board), values)`.
mistakes:
  no-base-case: Your search has no base case, so it plays on until there are no moves to choose from. If `terminal(board)`, return `utility(board)`.
  always-max: You take the highest value on every turn, as if O were helping X. Ask `player(board)` who is choosing.
  first-move-only: You return after trying one move. Collect the values of all the moves, and choose after the loop.
  one-move-ahead: You see a win in one move, but nothing further ahead. Score each child with `value`, since `utility` only understands finished boards. And do not start your best value at 0, since every move may lose.
