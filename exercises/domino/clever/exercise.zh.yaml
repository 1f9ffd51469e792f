title: 更聪明的玩家
task: |
  编写 `clever(field, row, column, direction)`。你的玩家在这个格子上，之前一直沿 `direction` 方向前进。哪个方向的下一个格子空间最大，就返回哪个方向。用 `room` 来测量空间，上限用 `ENOUGH`，它的值是 50。如果哪个方向都不通，返回任意方向都行。

  空间一样大时怎么选，由你决定，而比赛的胜负往往就在这里。你可以直走，可以贴着墙走，也可以去追对手。在场地上，每位玩家的头是一个 `"O"`。
explanation: 这个玩家绝不会选狭小的死胡同，但仍然可能被围住。想挑战更难的，可以把对手的空间也考虑进来：自己的空间一样大时，选让对手空间更小的方向。
hints:
  - 四个方向都试一试。对每个方向，用 `ahead` 找到下一个格子，再从那里开始测量。
  - 用两个变量，一个记目前最好的方向，一个记它有多少空间。
  - 先写 `most = 0`。当 `room(field, r, c, ENOUGH)` 大于 `most` 时，两个变量都要更新。循环结束后，返回最好的方向。
mistakes:
  own-cell: 你是从玩家自己所在的格子开始测量的。那个格子从来不是空着的，所以每个方向都是 0。请从前方的格子开始测量。
  forgets-most: 胜出的总是最后一个空着的方向。找到更大的空间时，除了方向，还要记住空间有多大。
  returns-room: 你返回的是空间的大小。游戏需要的是通往那里的方向。
  first-free: 你总是选第一个空着的方向，哪怕那是死胡同。请比较四个方向的空间。
  looks-late: 只要能直走，你就直走，哪怕前面是死胡同。每走一步都要测量空间。
phrases:
  The room that way is {yours}, but in direction {expected} it is {most}.: 那个方向的空间是 {yours}，而方向 {expected} 的空间是 {most}。
  A direction is 0, 1, 2 or 3.: 方向只能是 0、1、2 或 3。
original: 197e0f00d9c8c1cb
