kind: order
title: Pop them all
function: pop_all
task: |
  Put the lines in order, and indent them. `pop_all(slots, top)` should pop until the stack is
  empty, and return a list of the items in the order that they came off.
views:
  - {show: stack, of: slots, pointer: top}
  - {show: list, of: items}
hints:
  - Make the empty list before the loop, and return it after the loop.
  - Two lines go inside the loop. Together they make one pop.
  - "`top` points to a free slot. Subtract one first, and then read."
mistakes:
  read-first: You read before moving the pointer, so you get the free slot above the stack. A pop subtracts one first.
  early-return: Your `return` is inside the loop, so it stops after one pop. Line it up with `while`.
  read-once: Your loop moves the pointer all the way down without reading. Indent the `append` line, so that it runs every time.
