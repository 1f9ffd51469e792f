kind: mend
title: Banish the ghosts
function: clear_away
task: |
  Mend `clear_away(field, trail)`. After a call, the field and the trail that were passed in must
  both be empty. The function need not return anything.
views:
  - {show: references, names: [trail, black_trail]}
hints:
  - Inside the function, `trail` is one more name for the caller's list. What does `=` do to a name?
  - "`trail = []` points that name at a new list, and leaves the old one full. You need to change the old list itself."
  - Pop from `trail` in a `while` loop, until its length is 0.
mistakes:
  one-pop: One pop removes one tile. Keep popping until the stack is empty.
  for-loop: The list shrinks while your `for` loop walks along it, so the loop stops halfway. Use `while len(trail) > 0:`.
  leaves-one: One tile is left at the bottom of the stack. Keep going while the length is more than 0.
explanation: |
  `trail = []` made a new list, and pointed the function's own name at it. The caller still held a
  [reference](term:reference) to the old one, with round one's tiles inside. Popping changes the list
  itself. So does `trail.clear()`, which empties it in one go.
