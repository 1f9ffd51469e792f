title: 哪些方向空着？
task: |
  编写 `free_directions(field, row, column)`。它返回一个方向（0 到 3）的列表，这些方向上的下一个格子里是 `" "`。顺序不限。场地外的位置都不算空着。

  `ahead` 和 `is_free` 可以直接调用，不用再写一遍。
hints:
  - 从空列表开始，用循环把四个方向挨个试一遍。
  - "`r, c = ahead(row, column, direction)` 能找到相邻的格子。用新的名字，`row` 和 `column` 就不会被改掉，下一个方向还能接着用。"
  - 如果 `is_free(field, r, c)`，就把这个方向添加进去。循环结束后返回列表。
mistakes:
  wanders-off: 你在循环里改了 `row` 和 `column`，所以每次都是从上一个相邻格子出发去看的。给相邻的格子另起名字吧。
  cells: 那些是空着的格子。电脑需要的是它们的方向，也就是 0 到 3 的数。
  wraps-round: 索引 -1 读到的是场地的另一头，所以上边和左边的墙看起来像是通的。`is_free` 会检查这一点。
  first-only: 你找到第一个空着的方向就停了。四个都要试，把空着的全部收集起来。
  no-left: 你从来没试过方向 3。`range(3)` 到 2 就停了。
original: 90e03d4277f2c32b
