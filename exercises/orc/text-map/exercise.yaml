kind: program
title: A map in the console
task: |
  Write a program that reads a number of rows, and then that many lines of CSV. Print each row with
  `#` for an obstacle and `.` for any other tile. Last, print how many obstacles there were.

  For `2`, `8,0,-1` and `5,6,9`, it prints:

  ```
  #..
  .##
  Obstacles: 3
  ```
hints:
  - Loop once for each row. Inside, read a line with `input` and split it at the commas.
  - Build each row as a string, adding one character for each cell. Print it when the row is done.
  - A cell is an obstacle if `int(cell) > 5`. Set the total to 0 once, before both loops.
mistakes:
  total-reset: Your total starts again on every row. Set it to 0 once, before the loops.
  growing-rows: Each row still has the earlier rows in front of it. Start a new, empty string for every row.
  paving-too: Tile 5 is paving. Only numbers above 5 are obstacles.
explanation: |
  The same numbers, drawn another way. The map's data does not care how it looks.
