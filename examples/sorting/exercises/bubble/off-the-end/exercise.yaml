kind: mend
title: Off the end
function: one_pass
task: |
  This `one_pass` stops with an `IndexError`. Mend it, so that it makes exactly one pass along the list.
views:
  - {show: list, of: numbers}
hints:
  - Run it and step back from the error. Which cell is it trying to read?
  - The last item has no neighbour on its right.
  - Four items make three pairs. Loop over `range(len(numbers) - 1)`.
mistakes:
  stops-short: Your pass misses the last pair. `range` already stops one short of the number you give it.
  starts-late: Your pass misses the first pair. Start `j` at 0.
