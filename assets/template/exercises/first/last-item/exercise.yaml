kind: predict-value
title: The last turn
task: What is `i` when the program ends?
at: end
value: i
wrong:
  "3": There are three items, but counting starts at 0.
