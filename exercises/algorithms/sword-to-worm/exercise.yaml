kind: predict-value
title: From sword to worm
task: What is the smallest number of edits that turns "sword" into "worm"?
at: end
value: table[5][4]
hints:
  - Which letters do the two words share, in the same order?
wrong:
  "5": No letters match where they stand, but removing one can bring the others into line.
  "3": Replacing a letter counts as one edit, not two.
  "1": One edit makes the lengths equal, but "word" is not yet "worm".
explanation: |
  Remove the s, and replace the d with an m. You spotted that, but a program needs a method.
