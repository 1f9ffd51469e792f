title: 写出每次移动
task: |
  编写 `hanoi_moves(discs, source, target, spare)`。这一次，柱子用名字表示。它返回把所有圆盘从 `source` 移到 `target` 的最短的移动列表。每次移动是一对名字：先是从哪里，再是到哪里。

  `hanoi_moves(2, "A", "C", "B")` 是 `[("A", "B"), ("A", "C"), ("B", "C")]`。没有圆盘就不需要移动。
explanation: 每多一个圆盘，移动次数就翻一倍再加一。如果每秒移动一次，64 个圆盘要花五千多亿年。
hints:
  - 照着本页的三个步骤做。每个步骤得到一个移动列表，而 `+` 可以连接列表。
  - 基本情况返回 `[]`。中间的步骤是只含一次移动的列表：`[(source, target)]`。
  - 最前面是 `hanoi_moves(discs - 1, source, spare, target)`。最后面是 `hanoi_moves(discs - 1, spare, target, source)`。
mistakes:
  same-pegs: 每次调用时，柱子的分工都得换一换。较小的圆盘先移到备用的柱子上，之后再从那里移走。
  left-on-spare: 较小的圆盘留在了备用的柱子上。还要把它们移到最大的圆盘上面。
  flat: 你的列表里是一个个单独的名字。每次移动要各自放在一个元组里，写成 `[(source, target)]`。
original: b5d5fa5fd421fbcb
