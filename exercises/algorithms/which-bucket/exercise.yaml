kind: predict-value
title: Which bucket?
task: The program ends by looking for "bee". What is the number of the bucket that it searches?
at: end
value: slot
hints:
  - The letter b is 2, and e is 5. Add all three letters, then take the remainder after dividing by 5.
wrong:
  "12": That is the hash. There are only five buckets, so take `12 % 5`.
  "4": Here a counts as 1, so b is 2 and e is 5.
explanation: |
  2 + 5 + 5 is 12, and `12 % 5` is 2. That bucket is empty, so the answer is `False` without one word being compared.
