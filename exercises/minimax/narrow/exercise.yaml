kind: function
title: Narrow the range
function: narrow
task: |
  Write `narrow(mark, score, alpha, beta)`. The player `mark` has found a move worth `score`. Return the new pair `(alpha, beta)`.

  If X has found a score above `alpha`, it becomes the new `alpha`. If O has found one below `beta`, it becomes the new `beta`. Nothing else changes.

  So `narrow("X", 0, -1, 1)` is `(0, 1)`.
views:
  - {show: number-line, from: -3, to: 3, low: alpha, high: beta, marks: [score]}
hints:
  - Each player looks after one number. `alpha` is X's, and `beta` is O's.
  - A poor move takes nothing away. The player keeps the better of the old number and the new score.
  - "`max` and `min` also take two numbers. For X, return `max(alpha, score), beta`. For O, do the opposite with `beta`."
mistakes:
  overwrites: You take the new score even when it is worse. A player never gives up what they are already sure of.
  both-ends: You move both numbers, whoever is playing. Only X can raise `alpha`, and only O can lower `beta`.
  max-for-both: O wants low values, so `beta` should only ever fall. Use `min` for O.
