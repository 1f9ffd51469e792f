kind: function
title: Add them up
function: total
task: Write `total(scores)`, which returns the sum of a list of numbers.
hints:
  - Keep a running total in a variable.
  - Start it at 0, and add each score in a loop.
  - Put `return` after the loop, not inside it.
mistakes:
  returns-early: Your function returns during the loop's first turn.
