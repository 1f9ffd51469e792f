kind: function
title: Won or full
function: terminal
task: |
  Write `terminal(board)`. It returns `True` if somebody has won or the board is full. Otherwise it
  returns `False`.

  You may use `winner` and your other functions.
views:
  - {show: grid, of: board}
hints:
  - Deal with the two endings one at a time. Start with `winner(board)`.
  - If nobody has won, one empty cell is enough for the game to go on.
  - Return `True` if there is a winner. Then return `False` for any row with `None in row`. After that loop, return `True`.
mistakes:
  only-full: A game can be won while cells are still empty. Ask `winner(board)` first.
  only-won: Your function misses a draw. A full board ends the game even when nobody has won.
  asks-the-board: Your function says that every game is over. If you wrote `None in board`, it looks at rows, not cells. Ask each row.
  top-row: One full row does not make a full board. Return `True` only after the loop has seen all three.
  no-false: When the game goes on, your function returns `None`. It needs to `return False`.
