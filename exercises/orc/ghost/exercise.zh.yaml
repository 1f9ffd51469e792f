title: 一种新精灵
task: |
  `Ghost`（幽灵）继承自 `Sprite`，这个父类已经为你准备好了。给幽灵写一个它自己的 `move(self, dx, dy)`。幽灵从窗口的一边飘出去，就会从另一边回来。

  所以，`x` 到 `WIDTH`（640）就绕回去，`y` 到 `HEIGHT`（320）就绕回去。从 `x` = 636 出发，移动 6 会到 2。从 0 出发，移动 -2 会到 638。
explanation: 你只写了幽灵与众不同的部分，其余的都来自 `Sprite`。
hints:
  - 照着本页 `Obstacle` 的样子写。不需要 `__init__`，因为 `Sprite` 已经有了。
  - 循环队列的指针是用 `%` 绕回去的。它对负数也管用。
  - 在 `move` 里，把 `self.x` 设为 `(self.x + dx) % WIDTH`。对 `y` 也这样做，改用 `dy` 和 `HEIGHT`。
mistakes:
  no-parent: 你的幽灵没有继承 `Sprite`。开头要写 `class Ghost(Sprite):`。
  no-brackets: "`%` 比 `+` 先算，所以绕回去的只有移动的距离。先在括号里相加，再用 `%`。"
  across-only: 你的幽灵左右能绕回去，上下却不能。`y` 到 `HEIGHT` 就要绕回去。
phrases:
  not a kind of Sprite: 不是 Sprite 的子类
  a ghost that jumps on its second move: 第二次移动时位置突然跳变的幽灵
original: dfe29b5d07f9d86f
