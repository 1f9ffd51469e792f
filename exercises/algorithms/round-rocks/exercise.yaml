kind: function
title: Routes round the rocks
function: count_routes
task: |
  `field` is a list of rows. In each row, `"."` is open ground and `"#"` is a rock. Write `count_routes(field)`. It returns the number of routes from the first cell to the far corner, stepping only right or down, and never onto a rock.

  For `["...", ".#.", "..."]` it is 2. There is at least one cell, and any cell may be a rock.
hints:
  - Fill a table, as on this page. How many routes lead to a rock?
  - A rock in the first row cuts off the cells after it, so that row is no longer all ones.
  - Leave a rock at 0. An open first cell gets 1. Any other cell adds the one above if `r > 0`, and the one on the left if `c > 0`.
mistakes:
  edges-all-one: You give 1 to every open cell of the first row and column. After a rock, those cells cannot be reached.
  ignores-rocks: Your routes go straight through the rocks. A rock's cell should stay at 0.
  rock-at-start: If the first cell is a rock, there are no routes at all.
explanation: |
  A rock holds 0, so it adds nothing to the cells after it. No other part of the sum needs to know that it is there.
