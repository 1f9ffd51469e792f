kind: trace-table
title: Trace the search
task: |
  Be the computer. Each row is one line that gives a variable a value. Write that value in the box.
columns: [low, high, middle]
hints:
  - The seven cards are in slots 0 to 6. Remember that `//` rounds down.
  - When the card in the middle is too small, `low` moves to the slot after it.
explanation: |
  Three looks were enough. Each one threw away half of the slots that were left.
