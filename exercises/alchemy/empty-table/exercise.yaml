kind: function
title: An empty table
function: empty_table
task: |
  Write `empty_table(n)`. It returns a new table of `n` separate rows, each holding `n` cells of `None`.

  So `empty_table(2)` is `[[None, None], [None, None]]`.
hints:
  - Start with one row. How would you make a list of `n` cells that all hold `None`?
  - "`[None for b in range(n)]` is one row. You need to make a fresh one `n` times."
  - Put that row inside another comprehension, in place of the dots in `[... for a in range(n)]`.
mistakes:
  shared-rows: Every row is the same list, so one recipe would appear in all of them. Build a new row each time, inside a comprehension or a loop.
  flat: That is one long list. Each row needs its own square brackets, inside the outer ones.
  one-row: That is a single row. The table is a list of `n` rows like it.
explanation: The game calls `empty_table(len(elements))`, so the table grows whenever you add an element.
