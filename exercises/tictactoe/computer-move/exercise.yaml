kind: function
title: Your own opponent
function: computer_move
task: |
  Write `computer_move(board)`. It returns a move for whoever plays next, in an unfinished game.

  1. If a move wins at once, play it.
  2. If not, and the other player has just one cell that would win, block it.
  3. Otherwise, any empty cell will do. This part is up to you!

  Once it passes, press **Play with my function** and try to beat it. Then teach it to stop your
  trick. Can you make it unbeatable?
views:
  - {show: grid, of: board}
hints:
  - Try each move from `actions(board)` on a copy, and ask `winner` about the copy.
  - To find a threat, put the other player's mark in the copy instead. If that wins, it is the cell to block.
  - Write a helper, `winning_move(board, mark)`, that returns a move or `None`. Call it for yourself first, then for the other player.
mistakes:
  never-blocks: Your player takes its wins, but never defends. Try the other player's mark in each empty cell too.
  blocks-first: Your player blocks when it could have won. A win ends the game, so try your own mark first.
  first-found: Your player takes the first win or block that it meets. Look at every cell for a win before you look for a threat.
  no-fallback: With nothing to win or block, your function returns `None`. It still has to choose an empty cell.
explanation: |
  To beat this player, make two threats with one move. That is called a fork. Can it learn to make
  forks, and to see yours coming?
