kind: predict-value
title: Twice the items
task: Binary search needs at most 10 looks for 1,000 items. How many does it need at most for 2,000?
at: end
value: double
hints:
  - How many of the 2,000 are left after the first look?
wrong:
  "20": That is how linear search grows. Here, a single look throws away half of the items.
  "10": One look brings 2,000 items down to 1,000, and those may need all 10.
explanation: |
  Doubling the list costs just one more look.
