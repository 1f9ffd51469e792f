kind: predict-value
title: Where does the pivot land?
task: |
  The cards are `[7, 2, 8, 1, 4, 3, 6]`, so the first pivot is 6. At which index does `partition` leave it?
at: return edge
value: edge
hints:
  - You need not follow the swaps. How many cards are smaller than 6?
wrong:
  "3": The pivot need not land in the middle. Count the cards that are smaller.
  "5": It is the fifth card, but indices count from 0.
  "6": That is where it starts. The last swap moves it in front of the larger cards.
explanation: |
  Four cards are smaller, and they fill indices 0 to 3. So the 6 belongs at index 4.
