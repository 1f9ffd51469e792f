kind: predict-value
title: Two seventeens
task: The list holds 17 twice. What will `place` be?
at: end
value: place
hints:
  - A `return` ends the function at once, even inside a loop. Indices count from 0.
wrong:
  "5": The search never gets that far. It returns at the first match.
  "4": The first 17 is the fourth item, but indices count from 0.
  "17": The function returns `i`, the index, and not the item.
explanation: |
  The search stops at the first match, after four looks. It never sees the second 17.
