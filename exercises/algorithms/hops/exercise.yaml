kind: function
title: How many tunnels?
function: hops
task: |
  Write `hops(cave, start)`. It returns a dictionary that gives, for each room you can reach, the fewest tunnels from `start`. The start itself gets 0. Leave out any room that cannot be reached, and do not change the cave.

  For `{"A": ["B"], "B": ["A", "C"], "C": ["B"]}` and `"A"`, the result is `{"A": 0, "B": 1, "C": 2}`.
hints:
  - Begin with the search on this page. Your dictionary can do the job of `seen`.
  - A new neighbour is one tunnel further away than the room that you found it from.
  - "Start with `distance = {start: 0}`. When a neighbour is not in it, store `distance[room] + 1`, and add the neighbour to the queue."
mistakes:
  stack: You take the newest room first, so you may find a room the long way round. Take the oldest, with `popleft`.
  counts-rooms: Your number grows with every room that you visit. A neighbour's distance is its finder's distance plus 1.
  neighbours-only: You never get beyond the start's neighbours. Add each new room to the queue.
explanation: |
  The first time that breadth-first search finds a room, it has come by a shortest route. So no distance ever needs changing.
