kind: function
title: Which tile?
function: tile
task: |
  Write `tile(previous, current)`. It returns the character to lay when a player comes into a cell
  going in direction `previous`, and leaves going in direction `current`.

  `LAYING` is there for you to use. For a reversal, you may return anything.
views:
  - {show: lookup, of: LAYING, index: code, columns: 4}
hints:
  - You need no `if` at all. Turn the two directions into one number.
  - Each `previous` has a row of four characters, and `current` counts along that row.
  - Work out `code = previous * 4 + current`. Then return the character of `LAYING` at that index.
mistakes:
  added: Adding the directions gives different turns the same code. 0 + 2 and 1 + 1 both make 2. Multiply `previous` by 4 first.
  code-only: That is the code. Use it as an index into `LAYING` to get the character.
  times-three: The directions go up to 3, but there are four of them. Each row of the table is 4 long.
  no-corners: Straight lines work, but a turn needs a slash. The table has those too.
