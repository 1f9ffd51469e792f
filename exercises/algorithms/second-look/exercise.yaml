kind: predict-value
title: The second look
task: |
  The target is 37. The first look is at index 4, which holds 28. Which cell of `numbers` is looked at next?
at: if numbers[middle] == target @2
cell: read
of: numbers
hints:
  - 28 is too small, so `low` becomes 5. `high` is still 8.
  - "`//` divides and rounds down."
wrong:
  "5": That is where 37 is, but the search does not know it yet. It looks in the middle of what is left.
  "7": "`(5 + 8) // 2` rounds down."
  "1": 28 is smaller than 37, so the target must come after it.
explanation: |
  `(5 + 8) // 2` is 6. That cell holds 43, which is too large, so only index 5 is left.
