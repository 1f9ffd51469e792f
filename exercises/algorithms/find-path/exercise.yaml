kind: function
title: "Challenge: show the orc the way"
function: find_path
task: |
  Write `find_path(terrain, start, goal)`. It returns a shortest path as a list of tiles, beginning with `start` and ending with `goal`. If several are equally short, any will do. If there is no way through, it returns `[]`.

  Both tiles are open ground, and they may be the same tile. You can call `open_neighbours(terrain, tile)` without writing it again. Leave the map as it is.

  Once it passes, press **Play with my function**.
hints:
  - Search breadth-first from the goal, and note in `came_from` where each tile was found from.
  - When the queue is empty, how can you tell whether the search ever reached the start?
  - If `start` is not in `came_from`, return `[]`. Otherwise begin with `[start]`, and keep adding `came_from` of the last tile until it is the goal.
mistakes:
  no-way: When the way is blocked, one end never gets into `came_from`. Test for that, and return `[]`.
  backwards: Your path runs from the goal to the start. Reverse it, or search from the other end.
  stack: Your path arrives, but not by the shortest way. Take tiles from the front of the queue, with `popleft`.
  no-start: Your path leaves out the tile that the orc is standing on. Begin it with `start`.
explanation: |
  A queue, a dictionary and a grid: three things from earlier chapters, and now the orc can find you anywhere.
