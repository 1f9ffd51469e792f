title: 收集障碍物
task: |
  编写 `obstacles(terrain)`。它返回一个列表，每个障碍物对应一个元组 `(x, y)`，也就是它左上角的位置，**以像素为单位**。顺序不限。地图可以是任意大小。

  `SIZE` 是 32，本章的每个练习都可以使用它。
explanation: 从现在起，游戏规则只需要这个列表，完全不用看图片。
hints:
  - 从本页的两层循环入手。换一张大小不同的地图，哪里必须改？
  - 一共有 `len(terrain)` 行，第 `y` 行有 `len(terrain[y])` 个格子。
  - 当 `terrain[y][x] > 5` 时，添加 `(x * SIZE, y * SIZE)`。两层循环结束后返回列表。
mistakes:
  tiles-not-pixels: 那些是列号和行号。各自乘以 `SIZE`，才是像素。
  swapped: 每一对数都写反了。格子是 `terrain[y][x]`，位置却是 `(x, y)`。
  paving-too: 图块 5 是石板路，勇者可以在上面走。只有大于 5 的编号才是障碍物。
  square-map: 这只对正方形的地图有效。列数是 `len(terrain[y])`。
phrases:
  "Make each place a tuple: `(x, y)`.": 请把每个位置写成元组：`(x, y)`。
original: fadf22b56d296c81
