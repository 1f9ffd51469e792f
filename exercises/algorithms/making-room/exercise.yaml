kind: predict-value
title: Making room
task: |
  The list is `[4, 7, 9, 5, 2, 8]`, and the 5 is picked up. What is `cards` after the shifting, just **before** the 5 is put down?
at: cards[j] = held @3
value: cards
hints:
  - A shift copies a card into the next cell. Does it empty the cell that it came from?
wrong:
  "[4, 5, 7, 9, 2, 8]": That is one step later. The 5 is still only in `held`.
  "[4, 7, 9, 9, 2, 8]": That is after one shift. The 7 is larger than 5 too.
  "[4, None, 7, 9, 2, 8]": The gap is in the right place, but nothing empties that cell. It keeps its old value.
explanation: |
  The "gap" is really a spare copy of the 7. The 5 is not in the list at all, which is why we need `held`.
