kind: mend
title: Banish the ghosts
function: clear_away
task: |
  Found it? Mend it here too. The function must leave nothing of the old round behind in the
  lists that it is given. It need not return or print anything.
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
  [reference](term:reference) to the old one, with round one's tiles inside. That is why the game said
  that 0 tiles were left over: it was counting the new list. Popping changes the old list itself. So
  does `trail.clear()`, which empties it in one go.
