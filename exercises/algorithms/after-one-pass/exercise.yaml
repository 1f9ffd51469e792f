kind: predict-value
title: After one pass
task: The cards start as `[5, 2, 8, 1, 6, 3]`. What is the list after the first pass?
at: print(cards)
value: cards
hints:
  - First 5 and 2 swap. Then the 5 is compared with the 8. Carry on from there.
wrong:
  "[1, 2, 3, 5, 6, 8]": That takes several passes. In one pass, a card can move only one place towards the front.
  "[2, 5, 8, 1, 6, 3]": That is after the first swap. The pass goes on to the end of the list.
  "[2, 5, 1, 8, 3, 6]": The pairs overlap. After the 8 has swapped with the 1, it is compared with the 6.
explanation: |
  The 5 moves on until it meets the 8. The 8 then wins every comparison, and ends up last.
