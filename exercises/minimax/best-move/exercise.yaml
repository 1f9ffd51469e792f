kind: function
title: The best move
function: minimax
task: |
  Write `minimax(board)`. It returns a best move `(i, j)` for whoever's turn it is. If several are equally good, any of them will do. If the game is over, return `None`.

  You can use the rules, `best_for` and `value`. The boards you are given have six empty cells at most.
views:
  - {show: grid, of: board}
hints:
  - Deal with a finished board first. Then start from `move_for_x` on this page.
  - Only one line of `move_for_x` takes X's side. Which of your functions can choose for either player?
  - With the two lists built, `best = best_for(player(board), values)`. Then return `moves[values.index(best)]`.
mistakes:
  always-x: You pick the highest value even when it is O's turn, so O plays to lose. Use `player(board)` to see who is choosing.
  returns-value: You return how good the best move is. Return the move itself, from the same place in the list of moves.
  plays-on: You go on choosing moves after the game has ended. Test `terminal(board)` first, and return `None`.
  one-move-ahead: You score each move with `utility`, so you see a win in one move but no danger. Use `value`, which looks to the end of the game.
explanation: |
  You have written a player that cannot lose. Press **Play with my function** and try to beat it.
