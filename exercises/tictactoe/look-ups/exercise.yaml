kind: predict-output
title: Four look-ups
task: |
  Here is another half-played game. What does this program print? Type all four lines.
hints:
  - The first index chooses the row, and the second the column. Both count from 0.
  - "`board[0][1]` is in the top row, in the middle."
  - "`print` leaves the quotes off a string, and shows an empty cell as `None`."
wrong:
  "None\nX\nO\nX": You went across first. The first index is the row, so go down first, then across.
explanation: |
  `board[0][1]` and `board[1][0]` are different cells, so the order of the indices matters. Looking
  at an empty cell is no error. It simply gives `None`.
