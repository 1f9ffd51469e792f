kind: predict-value
title: The third merge
task: |
  The cards are `[7, 2, 9, 4, 6, 1, 8, 3]`. The first merge makes `[2, 7]`, and the second makes `[4, 9]`. What does the third make?
at: return both @3
value: both
hints:
  - A call sorts its left half completely before it starts on its right half.
wrong:
  "[1, 6]": That comes fourth. The first half is finished before the second is begun.
  "[2, 7, 4, 9]": Merging does more than join the lists. It takes the smaller front card each time.
explanation: |
  The call for `[7, 2, 9, 4]` now has both its halves, so it merges them. The other four cards have not been touched yet.
