kind: mend
title: Bring back the lava
task: |
  Mend the program, so that a mix always makes the same thing. The command `all` must still print every element from A to Z.
views:
  - {show: list, of: elements}
  - {show: matrix, of: recipes, labels: elements}
hints:
  - The matrix never changes. What happened between the mix that worked and the one that failed?
  - "`names = elements` does not make a second list. It gives the same list a second name."
  - Give `show_all` a list of its own to sort, with `names = elements.copy()`.
mistakes:
  no-sorting: The mixes are right now, but `all` is no longer in order from A to Z. Sort a copy of the list.
  keeps-none: "`sort` changes a list and returns `None`, so there is no result to keep. Make the copy on one line, and sort it on the next."
  sorts-original: You made a copy, but then sorted the original. Sort `names`, and leave `elements` alone.
explanation: |
  `names` was an [alias](term:alias) of `elements`, and `sort` changes the list itself. So the elements got new numbers. The matrix still used the old ones.

  Python has a short cut for this: `sorted(elements)` returns a sorted copy.
