title: 挑战：给兽人指路
task: |
  编写 `find_path(terrain, start, goal)`。它用图块的列表返回一条最短路径，以 `start` 开头，以 `goal` 结尾。如果有几条一样短，哪条都行。如果无路可走，就返回 `[]`。

  这两个图块都是空地，也可能是同一个图块。`open_neighbours(terrain, tile)` 可以直接调用，不用再写一遍。不要改动地图。

  通过之后，按**用我的函数玩**。
explanation: 队列、字典和网格：靠前几章的这三样东西，现在不管你在哪里，兽人都能找到你。
hints:
  - 从终点开始广度优先搜索，在 `came_from` 里记下每个图块是从哪里被发现的。
  - 队列空了以后，怎样知道搜索有没有到过起点？
  - 如果 `start` 不在 `came_from` 里，就返回 `[]`。否则从 `[start]` 开始，不断添加最后一个图块在 `came_from` 里对应的图块，直到终点。
mistakes:
  no-way: 路被堵死时，有一端永远进不了 `came_from`。请判断这种情况，并返回 `[]`。
  backwards: 你的路径是从终点到起点的。把它反转过来，或者从另一端开始搜索。
  stack: 你的路径能到终点，但不是最短的。请用 `popleft` 从队首取图块。
  no-start: 你的路径漏掉了兽人脚下的图块。要以 `start` 开头。
phrases:
  A path should be a list of tiles.: 路径应该是由图块组成的列表。
  There is a way through here.: 这里是有路可走的。
  It should run from {start} to {goal}.: 路径应该从 {start} 通到 {goal}。
  There is a path of {len(expected)} tiles.: 有一条只含 {len(expected)} 个图块的路径。
  There is no way through here.: 这里无路可走。
  Each tile should be `(row, column)`.: 每个图块都应该写成 `(row, column)`。
  There is no step from {here} to {there}.: 从 {here} 没法一步走到 {there}。
original: bd3df297f3e1f740
