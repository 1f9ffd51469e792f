kind: predict-value
title: Which place?
task: |
  A tuple can hold more than two values. This one holds a player's four guesses. Click the one that `guesses[2]` reads.
at: print(guesses[2])
cell: read
of: guesses
wrong:
  "0": That place holds a 2. The number in square brackets says which place to read, not what to look for.
  "1": That is the second guess, but places are numbered from 0. Its number is 1.
hints:
  - The first place is number 0.
explanation: |
  The places are 0, 1, 2 and 3, so `guesses[2]` is the third guess.
