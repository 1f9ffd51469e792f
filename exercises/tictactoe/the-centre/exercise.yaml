kind: predict-value
title: Is the original safe?
task: |
  What is `board[1][1]` when the program ends? Type it as you would in Python.
at: end
value: board[1][1]
hints:
  - A shallow copy holds the same items as `board`. What are the items of `board`?
  - They are arrows to rows. So `shallow[1]` and `board[1]` point to the same row.
wrong:
  "None": That would be right if both copies had their own rows. Does `.copy()` copy the rows, or the arrows to them?
  "'X'": The X went into `deep`, which has rows of its own. Look at the other copy.
explanation: |
  The items of `board` are arrows, so the shallow copy got three arrows to the **same** rows. Writing
  in one of them changed the original. The deep copy has rows of its own, so its X did no harm.
