kind: function
title: Can she reach?
function: attacks
task: |
  Two queens stand on different squares of a board that is otherwise empty. Each square is a tuple, `(row, column)`. Write `attacks(one, other)`. It returns `True` if they share a row, a column or a diagonal, and `False` otherwise.
hints:
  - Work out how many rows apart they are, and how many columns.
  - On a diagonal, you go just as far across as you go up or down. `abs` drops a minus sign.
  - Take the `abs` of both gaps. They attack if either gap is 0, or if the two gaps are equal.
mistakes:
  one-diagonal: You catch one diagonal, but not the other. Use `abs` on both gaps.
  rook: That is how a rook attacks. A queen has the diagonals too.
  no-rows: Queens in the same row attack each other too.
explanation: |
  `is_safe` on this page has no need to test the row, because `solve` puts only one queen in each.
