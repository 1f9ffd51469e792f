kind: function
title: Write out the moves
function: hanoi_moves
task: |
  Write `hanoi_moves(discs, source, target, spare)`. This time the pegs are names. It returns the shortest list of moves that takes all the discs from `source` to `target`. Each move is a pair: from, then to.

  `hanoi_moves(2, "A", "C", "B")` is `[("A", "B"), ("A", "C"), ("B", "C")]`. No discs need no moves.
hints:
  - Follow the three steps on this page. Each step gives a list of moves, and `+` joins lists.
  - The base case returns `[]`. The middle step is a list of one move, `[(source, target)]`.
  - First comes `hanoi_moves(discs - 1, source, spare, target)`. Last comes `hanoi_moves(discs - 1, spare, target, source)`.
mistakes:
  same-pegs: The pegs must change jobs in each call. First the smaller discs go to the spare peg, and later they come from it.
  left-on-spare: The smaller discs are left on the spare peg. Move them onto the largest as well.
  flat: Your list holds single names. Put each move in a tuple of its own, as `[(source, target)]`.
explanation: |
  Each extra disc doubles the moves, and adds one. At a move a second, 64 discs would take over 500 billion years.
