kind: gaps
title: Round the ring
function: in_order
task: |
  Fill the gaps. `in_order(slots, front, back)` should return the items of a circular queue, oldest
  first. The ring can be any size. When the two pointers are equal, the queue is empty.
views:
  - {show: ring, of: slots, head: front, tail: back}
  - {show: list, of: items}
hints:
  - Start at the oldest item. Stop when you reach the next free slot.
  - After the last slot, `index` must wrap round to 0.
  - Add one inside brackets, and then take the remainder with `% len(slots)`.
mistakes:
  no-wrap: Your index runs off the end of the list. Wrap it with `%`, and put brackets round `index + 1`, or Python works out the `%` first.
  from-zero: The oldest item is not always in slot 0. A pointer says where it is.
  wrong-way: You have collected the free slots. The queue starts at `front`, and stops just before `back`.
  always-six: Not every ring has six slots. Use `len(slots)`.
