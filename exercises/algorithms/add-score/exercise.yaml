kind: order
title: A new high score
function: add_score
task: |
  `scores` is in order, with the **largest** first. Put the lines in order and indent them, so that `add_score(scores, score)` slides a new score into its place.

  Adding 70 to `[90, 60, 40]` makes it `[90, 70, 60, 40]`.
hints:
  - First make the list one longer. Then start `j` at its last index.
  - Two lines belong in the loop. Shift a score along before you move `j`.
  - The order is `def`, `append`, `j =`, `while`, the shift, `j -= 1`. After the loop, put the score down.
mistakes:
  measures-first: You set `j` before the list has grown, so it starts one place too early.
  moves-first: "`j` moves before the shift, so the wrong score is copied. Shift first."
explanation: |
  This is one round of insertion sort. The table is never out of order for long, so it never needs a full sort.
