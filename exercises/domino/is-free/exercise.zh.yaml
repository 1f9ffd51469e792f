title: 空着吗？
task: |
  编写 `is_free(field, row, column)`。如果这个格子在场地内，而且里面是空格字符 `" "`，就返回 `True`，否则返回 `False`。

  场地可以是任意大小。小心：Python 乐意接受索引 -1，你的玩家可不该接受。
hints:
  - 读取格子之前，先检查它在不在场地内。
  - 一共有 `len(field)` 行、`len(field[0])` 列。最后一行、最后一列的编号，都比这个数小一。
  - 先写 `if row < 0 or row >= len(field):`，返回 `False`。对列也这样做。然后把格子和 `" "` 比较。
mistakes:
  negative: 负数索引会从列表的另一头数起，所以你的玩家能穿过上边和左边的墙。只要小于 0，就在场地外。
  one-too-far: 索引等于长度时，就已经在场地外了。如果有 3 行，最后一行是第 2 行。
  square: 场地不一定是正方形。`len(field)` 是行数，`len(field[0])` 才是列数。
  no-edges: 你没有检查格子在不在场地内，就读取了它。请先判断行和列。
original: 2fcd664375c531e3
