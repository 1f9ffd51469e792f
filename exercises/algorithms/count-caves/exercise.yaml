kind: function
title: How many caves?
function: count_caves
task: |
  A rockfall has blocked some tunnels. Write `count_caves(rooms)`, where `rooms` gives the neighbours of each room. It returns how many separate caves there are. Two rooms are in the same cave if you can walk from one to the other.

  Every tunnel goes both ways. A room with no tunnels is a cave by itself. Leave `rooms` as it is.
hints:
  - One search from a room finds the whole of its cave, and nothing else.
  - Go through all the rooms. If one has not been seen yet, it must be in a new cave.
  - Copy `explore` from this page, and define it inside your function. For each room that is not in `seen`, add 1 to your count and explore from it.
mistakes:
  one-step: You mark a room's neighbours, but not their neighbours. Keep exploring until the whole cave is seen.
  every-room: You count every room. Count only those that no earlier search has reached.
  skips-lonely: A room with no tunnels counts as a cave too.
explanation: |
  Either kind of search will do here, because the order makes no difference. On a grid, this is the flood fill from Domino.
