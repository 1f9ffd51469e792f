kind: predict-value
title: After one swap
task: What is `numbers[0]` when the program ends?
at: end
value: numbers[0]
wrong:
  "5": That was its value before the swap.
  "1": That is the smallest number, but this program looks only at the first two.
