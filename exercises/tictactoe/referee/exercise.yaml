kind: program
title: Be the referee
task: |
  Write a game for two people in the console. All seven of your functions are ready to use.

  For each move, ask for the row, then for the column. Both will be whole numbers. If the move is
  not allowed, print `Try again`, and let the same player have another go.

  When the game is over, print the three rows, each with `print(row)`. Then print `X wins`,
  `O wins` or `Draw`.

  Print nothing else. Your questions go inside the brackets of `input`.
views:
  - {show: grid, of: board}
hints:
  - Put the two questions inside a loop that runs `while not terminal(board)`.
  - If `(i, j) in actions(board)`, play the move and keep the new board. Otherwise print `Try again`.
  - After the loop, use `for row in board` to print the rows. If `winner(board) is None` it is a draw. Otherwise use `print(winner(board), "wins")`.
mistakes:
  loses-board: Your game never ends. Is the board changing? Turn the row and column into numbers with `int`, and keep each new board with `board = result(board, move)`. Stop when `terminal(board)` is true.
  no-check: A bad move makes `result` raise an exception, which stops your program. Check that the move is in `actions(board)` first.
  none-wins: After a draw, `winner` gives `None`, and your program says that None wins! Print `Draw` instead.
