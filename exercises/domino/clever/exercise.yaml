kind: function
title: A cleverer player
function: clever
task: |
  Write `clever(field, row, column, direction)`. Your player is at that cell, and has been going in
  `direction`. Return the direction whose next cell has the most room. Measure it with `room`, using
  `ENOUGH`, which is 50, as the limit. If no way is free, return any direction.

  Ties are up to you, and they are where matches are won. You could go straight on, hug the walls,
  or hunt your rival. On the field, each player's head is an `"O"`.
views:
  - {show: grid, of: field}
hints:
  - Try all four directions. For each, find the next cell with `ahead`, and measure from there.
  - Keep two variables, one for the best direction so far and one for how much room it had.
  - Start with `most = 0`. When `room(field, r, c, ENOUGH)` is more than `most`, update both variables. Return the best direction after the loop.
mistakes:
  own-cell: You measured from the player's own cell. That is never free, so every way scores 0. Measure from the cell ahead.
  forgets-most: The last free direction always wins. When you find more room, remember how much, as well as the direction.
  returns-room: You returned the amount of room. The game needs the direction that leads to it.
  first-free: You take the first free direction, even into a dead end. Compare the room in all four.
  looks-late: You go straight on whenever you can, even into a dead end. Measure the room on every move.
explanation: |
  This player never picks a small dead end, but it can still be fenced in. For a harder challenge,
  look at your rival's room too, and break ties by making it smaller.
