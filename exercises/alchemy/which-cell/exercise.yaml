kind: predict-value
title: Which cell?
task: The program mixes earth with fire, in that order. Click the cell that `recipes[a][b]` will read.
at: made = recipes[a][b]
cell: read
of: recipes
wrong:
  "1, 3": That is fire's row and earth's column. The row comes first, and `a` is earth's number.
hints:
  - "`a` comes from `first`, and `b` comes from `second`. The first index picks the row."
explanation: Earth is 3 and fire is 1, so it reads row 3, column 1. The 8 in that cell is the index of lava.
