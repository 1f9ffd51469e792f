kind: function
title: The best for each player
function: best_for
task: |
  Write `best_for(mark, values)`. `mark` is `"X"` or `"O"`, and `values` is a list of one or more numbers. Return the value that this player would pick. Leave the list as it is.

  This is the first piece of your computer player.
hints:
  - Which player likes high values, and which likes low ones?
  - Use an `if` to test `mark`. You do not need a loop.
  - If `mark` is `"X"`, return `max(values)`. Otherwise return the smallest.
mistakes:
  always-max: You pick the highest value for both players. But 1 means that X wins, so O wants the lowest.
  swapped: Your players are trying to lose! X wants the highest value, and O the lowest.
  starts-at-zero: Your best value starts at 0, even when 0 is not on offer. Sometimes every move loses. Start from the first item, or use `max` and `min`.
