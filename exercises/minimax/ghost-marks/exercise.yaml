kind: mend
title: Banish the ghosts
function: quick_value
task: |
  Mend `quick_value(board)`. It should return the value of the board, and leave the board exactly as it found it.
views:
  - {show: grid, of: board}
  - {show: calls, functions: [quick_value]}
hints:
  - With three empty cells, how many marks does the loop pencil in? How many are rubbed out?
  - Each mark must be gone before the next one is tried.
  - The line that writes `None` runs once, after the loop. It belongs inside the loop, after the recursive call.
mistakes:
  never-rubs-out: Now no mark is rubbed out at all. Every call shares the one board, so each mark has to go before the next is tried.
  rubs-out-too-soon: You rub the mark out before looking ahead. The next call sees the very same board, so the recursion never ends.
explanation: |
  Each call has its own variables, but every `board` here refers to the same list. Try a move, look ahead, undo it: this pattern is called *backtracking*.
