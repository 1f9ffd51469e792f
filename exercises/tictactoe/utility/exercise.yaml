kind: function
title: The final score
function: utility
task: |
  Write `utility(board)`. It returns `1` if X has won, `-1` if O has won, and `0` for a draw.

  You will only be given finished games. You may use `winner`.
views:
  - {show: grid, of: board}
hints:
  - There is no need to look at the cells. Another function does that for you.
  - "`winner(board)` has three possible answers. Each needs its own number."
  - Return `1` if the winner is `"X"`, and `-1` if it is `"O"`. Otherwise return `0`.
mistakes:
  forgets-draw: Your function gives a draw to O. "X has not won" does not always mean that O has.
  no-zero: For a draw, your function returns `None`. It should return the number `0`.
  backwards: The signs are the wrong way round. X pulls the score up, and O pulls it down.
  strings: You returned the score as a string. Leave off the quotes, so that it can be added and compared.
