kind: predict-value
title: After two rounds
task: The cards start as `[6, 4, 9, 1, 7, 3]`. What is the list after two rounds?
at: print(cards) @2
value: cards
hints:
  - In the first round, the 1 and the 6 change places. Nothing else moves.
wrong:
  "[1, 4, 9, 6, 7, 3]": That is after one round. Now find the smallest of the other five.
  "[1, 3, 6, 4, 9, 7]": The other cards do not shift along. The card at `start` goes to where the smallest was.
explanation: |
  The 1 swaps with the 6, and then the 3 swaps with the 4. A swap can throw a card far from where it belongs.
