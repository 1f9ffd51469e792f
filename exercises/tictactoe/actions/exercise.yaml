kind: function
title: The moves allowed
function: actions
task: |
  Write `actions(board)`. It returns all the empty cells, each as a tuple `(i, j)`.

  A list is fine, and the order does not matter. You will never be given a finished game.
views:
  - {show: grid, of: board}
hints:
  - Visit every cell with two loops, and collect the ones that you want.
  - A cell is empty if `board[i][j] is None`. Collect its place, not what it holds.
  - Inside the `if`, write `moves.append((i, j))`. Return `moves` after both loops have finished.
mistakes:
  swapped: Your moves have the column first. A move is `(row, column)`, in the same order as `board[i][j]`.
  lists: The places are right, but each is a list. A move is a tuple, with round brackets, as in `append((i, j))`.
  top-row: You found only the top row's moves. Move `return` to the left, out of both loops.
  contents: You collected what the cells hold, which is always `None`. Collect where they are, `(i, j)`.
  single-brackets: Check your brackets. A cell needs two square pairs, `board[i][j]`. Adding a move needs two round pairs, `append((i, j))`, because `append` takes one item.
