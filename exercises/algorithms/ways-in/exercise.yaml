kind: predict-value
title: Two down, two across
task: What will `ways[2][2]` be?
at: end
value: ways[2][2]
hints:
  - Row 0 is all ones. Row 1 begins 1, 2, 3. Now work out row 2.
wrong:
  "4": Each route has four steps, but how many routes are there? Add the cell above to the cell on the left.
  "2": That is `ways[1][1]`. Rows and columns count from 0.
  "3": Three routes come in from above. How many more come in from the left?
explanation: |
  Three routes come from above and three from the left, which makes 6.
