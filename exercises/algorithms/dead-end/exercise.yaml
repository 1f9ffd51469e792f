kind: predict-value
title: The second dead end
task: The first cell to get an `x` is `(0, 2)`. Which cell gets the second? Type it as `(row, column)`.
at: maze[row][column] = "x" @2
value: path[7]
hints:
  - Back at row 0, column 1, there is still a way down. After that, always go right if you can.
wrong:
  "(0, 1)": That cell gets an `x` only if all four ways fail, and down is still open.
  "(3, 0)": Right is tried before down, so the search never goes that way.
  "(0, 5)": That dead end is found next. At row 2, column 4, right is tried before up.
explanation: |
  The search runs along row 2 to its end, straight past the turning that leads to the exit.
