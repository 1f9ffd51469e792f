title: 这里站得下吗？
task: |
  `walls` 是由 `Obstacle`（障碍物）对象组成的列表，每个对象都有 `x` 和 `y`。编写 `is_free(x, y, walls)`。如果位于 `(x, y)` 的精灵和它们都不重叠，就返回 `True`，否则返回 `False`。

  `overlaps` 可以直接调用，不用再写一遍。不用考虑窗口的边缘，也不要改动这些墙。
explanation: 本页的 `in_wall` 其实就是 `not is_free(sprite.x, sprite.y, walls)`。
hints:
  - 依次查看每一堵墙。它的角在 `wall.x`、`wall.y`。
  - 只要有一处重叠，就可以说“不行”。要看过多少堵墙，才能说“行”？
  - 在循环里，遇到重叠就 `return False`。把 `return True` 放在循环后面。
mistakes:
  first-wall-only: 你的函数看完第一堵墙就下了结论。要全部看完，才能回答 `True`。
  last-wall-only: 每堵墙都会覆盖前一堵的结果，所以只有最后一堵算数。一发现重叠，就立刻返回。
  backwards: 你回答的是精灵有没有撞墙。`is_free` 问的正好相反。
  as-tuples: 每堵墙都是对象，不是元组。请读取它的属性 `wall.x` 和 `wall.y`。
  tests-edges: 你还判断了窗口的边缘。那是 `on_map` 的工作。这里只看墙。
phrases:
  a changed list of walls: 被改动过的墙列表
original: 6e045cb059d89b58
