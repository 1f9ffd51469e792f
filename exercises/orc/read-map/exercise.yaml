kind: order
title: Read any map
function: read_map
task: |
  Put these lines in order, and indent them. `read_map(lines)` takes the lines of a CSV file and
  returns a list of rows of numbers. Files often have an empty line or two, and those add no row.
views:
  - {show: list, of: lines}
  - {show: grid, of: terrain}
hints:
  - Make the empty `terrain` once, before the loop. Return it once, after the loop.
  - Each line that has something on it is split, turned into numbers and appended, in that order.
  - Three lines belong inside the `if`. The `return` lines up with the `for`.
mistakes:
  returns-early: Only the first row comes back. A `return` inside the loop ends the function at once.
  appends-always: An empty line still reaches `append`, which adds the previous row again. Indent it under the `if`.
  appends-once: Only the last row is kept. The `append` has to happen inside the loop, once for each row.
explanation: |
  `int` ignores spaces and the newline round a number, so only the empty lines need special care.
