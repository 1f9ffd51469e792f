kind: gaps
title: Count with a memo table
function: quick_count
task: |
  A memo table speeds up counting games too. Fill the gaps in `quick_count(board, memo)`.

  If the board is in `memo`, trust the answer there. If not, work it out and store it. This time the table is an argument, and every call must share it.
views:
  - {show: calls, functions: [quick_count]}
  - {show: dict, of: memo}
hints:
  - The gaps do four jobs. They look in the table, answer from it, pass it on, and write to it.
  - The table's keys are strings, so look for `key` and not for `board`.
  - Test `key in memo` and return `memo[key]`. Hand `memo` to the recursive call. Store `games` in `memo[key]`.
mistakes:
  new-table: Each call gets a new, empty table, so whatever it learns is thrown away. Pass on `memo` itself.
  board-as-key: A board is a list, and a list cannot be a dictionary key. Use the string in `key`.
  returns-table: You return the whole table. Return just this board's entry.
