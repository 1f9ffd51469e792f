title: 炼金术
summary: 混合元素，发现新元素。先用矩阵存放配方，再改用字典。
glossary:
  method: 属于某个值、用点号来调用的函数，比如 `elements.index("fire")`。
  f-string: 在开头的引号前加了 `f` 的字符串。Python 会把其中的每个 `{...}` 换成花括号里内容的值。
  matrix: 把值按行和列排成的表格。用行号和列号就能找到一个格子。
  symmetric: 行和列交换之后仍然一样。在对称矩阵里，`table[a][b]` 总是等于 `table[b][a]`。
  dictionary: 一种容器，存入的每个值都对应一个键，以后就能用这个键查到它。`{}` 是空字典。
  key: 在字典里用来查找值的东西。它可以是字符串、数或元组，每个键只出现一次。
  actor: 在 Pygame Zero 里，指在屏幕上有自己位置的图片。它的 `x` 和 `y` 表示位置，`image` 是图片的名字。
phrases:
  method: 方法
  f-string: f 字符串
  matrix: 矩阵
  symmetric: 对称
  dictionary: 字典
  key: 键
  actor: 角色
original: 47ae1bb6ebdf2538
