kind: predict-value
title: Which falls third?
task: Use the stack to work out which tile falls **third**. Click its cell on the field.
at: "= FALLEN[code] @3"
cell: write
of: field
wrong:
  "2, 2": That was the third tile to be laid. A stack hands them back the other way, newest first.
  "1, 4": That tile is on top of the stack, so it falls first. Count down two more.
  "1, 3": That one falls second. Count down one more.
explanation: The third tuple from the top is `(1, 2, 1)`. That means row 1, column 2 and code 1.
