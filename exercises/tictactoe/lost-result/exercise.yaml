kind: choice
title: A missing piece
task: |
  Suppose that the last line of the loop were just `result(board, move)`, without `board =`. What
  would happen?
options:
  - text: The game would go on just as before.
    reason: It would if `result` changed the board that it is given. But none of the seven functions does.
  - text: X would move for ever on an empty board.
    right: true
    reason: "`result` returns a new board, and nothing keeps it. `board` stays empty, so the game never ends."
  - text: Python would stop with an error.
    reason: Python lets you ignore a return value without a word. That makes this slip hard to spot.
  - text: X and O would take turns, but no marks would appear.
    reason: Close! But `player` is given only the board. If the board never changes, can its answer change?
explanation: |
  Try it: edit the line, press **Run**, then stop the program and step through a few turns.
