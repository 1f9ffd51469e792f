kind: function
title: Count the games
function: count_games
task: |
  Write `count_games(board)`. It returns the number of different games that can be played from `board`: the leaves of its tree. A finished board counts as one game.

  You can use `terminal`, `actions` and `result` without importing them.
views:
  - {show: calls, functions: [count_games]}
hints:
  - Start with the base case. How many games does a finished board have?
  - Every other game begins with one of the moves. Add up the games of all the child boards.
  - Start a total at 0. For each move, add `count_games(result(board, move))`. Return the total after the loop.
mistakes:
  counts-nodes: You are counting every node. A board that is still being played is not a game of its own, so start your total at 0.
  first-move-only: You follow only one move from each board. Add to a total inside the loop, and return it after the loop.
  plays-on: Your games carry on after somebody has won. Use `terminal(board)` for the base case, since a game can end with cells still empty.
