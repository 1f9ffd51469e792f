kind: function
title: Who moves next?
function: player
task: |
  Write `player(board)`. It returns `"X"` or `"O"`: whoever moves next. X starts.

  You may use `count_marks(board, mark)` without defining it. You will never be given a finished game.
views:
  - {show: grid, of: board}
hints:
  - Count the crosses, and count the noughts.
  - X starts, so X is either level with O or one ahead. Whose turn is it in each case?
  - If `count_marks(board, "X")` equals `count_marks(board, "O")`, return `"X"`. Otherwise return `"O"`.
mistakes:
  backwards: You have the players the wrong way round. When the counts are level, as on an empty board, it is X's turn.
  always-o: Your function always says O. X never has fewer marks than O, so look for the counts being equal.
  zero: You returned the digit zero, `"0"`. The player is the capital letter, `"O"`.
