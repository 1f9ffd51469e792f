kind: predict-value
title: Where will X go?
task: |
  One of the three moves wins by force. Before you step, click the cell in which the program will write its X.
at: board[i][j] = "X"
cell: write
of: board
hints:
  - O can block one line, but not two at once.
  - For each empty cell, count the lines in which X would then have two marks and a gap.
explanation: |
  That move threatens the top row and the middle column together. It is called a fork. O blocks one, and X wins with the other.
