kind: predict-value
title: From A to E
task: What is `best["E"]` when the program ends?
at: end
value: best["E"]
hints:
  - Sketch the five towns. What is the quickest way to B?
wrong:
  "11": That is A, C, E, which has the fewest roads. It is the first time found for E, but it is beaten.
  "10": That is A, B, D, E. There is a quicker way to B.
explanation: |
  A, C, B, D, E takes 2 + 3 + 1 + 2 = 8 minutes. Here the route with the most roads is the quickest.
