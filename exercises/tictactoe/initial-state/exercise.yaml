kind: function
title: An empty board
function: initial_state
task: |
  Write `initial_state()`. It returns an empty board: three rows, each holding three `None`.

  The rows must be separate lists. Every call must build a new board, so that a second game does
  not start with the marks of the first.
views:
  - {show: references}
hints:
  - One empty row is `[None] * 3`. You need that to run three times.
  - Use a loop with `append`, or a comprehension. Either way, make the row inside the function and inside the loop.
  - Start from `[[0] * 4 for _ in range(2)]`. Change the value and both sizes, and return it.
mistakes:
  one-row: Your board has several arrows to one row, so one move would fill a column. Make a new row each time round a loop.
  one-board: Your board, or its rows, are made once and handed out again. Build them inside the function, so each game gets its own.
  flat: That is one list of nine cells. A board is a list of three rows, and each row is a list.
  quoted-none: With quotes, `"None"` is a string of four letters. An empty cell holds `None`, with no quotes.
  zeros: The shape is right! But an empty cell holds `None`, not `0`.
