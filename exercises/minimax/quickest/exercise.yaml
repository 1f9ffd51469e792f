kind: function
title: Win fast, lose slowly
function: quickest
task: |
  Write `quickest(board)`. Like `minimax`, it returns a best move, or `None` if the game is over. But now time matters.

  A player who can force a win must win in as few moves as possible. A player who is bound to lose must last as long as possible. Expect the opponent to play in the same way. If moves still tie, any will do.

  The boards have five empty cells at most.
views:
  - {show: calls}
hints:
  - The search can stay as it is. Change what a finished board is worth, in a new version of `value`.
  - An early win leaves more cells empty. Make it worth more than a late one, for O as well as for X.
  - Score a finished board as `utility(board) * (len(actions(board)) + 1)`. Why is the `+ 1` needed?
mistakes:
  plain-minimax: Your moves never spoil the result, but a slow win still scores the same as a quick one. Make the score depend on when the game ends.
  no-plus-one: A win on the very last cell leaves no empty cells, so you score it the same as a draw. Add 1 before you multiply.
  wins-at-once: You take a win in one move, which is a good start. But a player who is losing should also hold out for as long as possible.
explanation: |
  One change to the scores gave the player both habits. To play against it, copy your functions into the game and call `quickest` in `computer_turn`.
