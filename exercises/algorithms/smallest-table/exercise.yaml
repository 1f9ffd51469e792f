kind: trace-table
title: Trace the hunt
task: |
  This is one round of selection sort. Fill in each box: a variable's new value, `True` or `False`
  for the test, and what is printed.
columns: [best, i, "cards[i] < cards[best]", output]
hints:
  - "`best` is a slot, not a card. Look up both cards before you compare them."
  - "`best` changes only after a test that was `True`."
explanation: |
  The last card was compared with 2, not with 6, because `best` had moved by then.
