title: 看好再迈步
task: |
  一个精灵位于 `(x, y)`，请为它编写 `allowed_directions(x, y, walls)`。返回一个方向的列表：朝这些方向走一步（`SPEED` 像素）之后，精灵仍在地图内，而且不和任何墙重叠。顺序不限。

  你可以使用 `DX`、`DY`、`on_map` 和 `is_free`。不要改动这些墙。
explanation: "`ways_out` 调用的就是这个函数。从这个列表里选，兽人就绝不会连撞两次。"
hints:
  - 遍历四个方向。对每个方向，算出精灵会到哪里，但不要改变 `x` 和 `y`。
  - 走一步之后，横向位置是 `x + DX[direction] * SPEED`，纵向也是同样的道理。
  - 如果 `on_map` 和 `is_free` 对新位置都成立，就把这个方向添加进去。
mistakes:
  no-edges: 窗口的边缘也会挡路。除了 `is_free`，还要问问 `on_map`。
  whole-tile: 你往前看了整整一个图块。一步只有 `SPEED` 像素。
  drifts: 改了 `x` 和 `y`，每次尝试就会从上一次的终点出发。请把新位置存在两个新变量里。
  stands-still: 你判断的是精灵现在的位置。要判断的是它走一步之后的位置。
phrases:
  a changed list of walls: 被改动过的墙列表
original: 64d5a141b9f8c636
