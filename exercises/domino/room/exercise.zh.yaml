title: 有多少空间？
task: |
  编写 `room(field, row, column, limit)`。它返回从这个格子出发，能到达多少个空着的格子，这个格子本身也算。如果这个格子不是空着的，答案就是 0。

  真正的场地很大，所以一数到 `limit` 个格子就要停下，并返回 `limit`。

  游戏还要用这块场地，所以别在上面留下点。用一个列表记住你见过的格子。你可以调用 `ahead`、`is_free` 和 `free_directions`。
hints:
  - 如果第一个格子不是空着的，就直接返回 0。之后照着本页的程序做。
  - 先写 `seen = [(row, column)]`。不要在场地上画点，改为把格子添加到 `seen` 里。相邻的格子只有满足 `not in seen`，才让它入栈。
  - 用 `while len(to_visit) > 0 and count < limit:` 来循环。每出栈一次，就给 `count` 加一，最后返回它。
mistakes:
  leaves-dots: 你标的点留在了场地上，会挡住两位玩家。请用列表记住这些格子，或者把每一行都复制一份，在副本上做标记。
  no-limit: 你数得超过了 `limit`。数到这个数就要停止循环，否则游戏会慢得像蜗牛。
  blocked-start: 如果第一个格子被挡住了，或者在场地外，那就一点空间也没有。开始之前先检查它。
  counts-twice: 有些格子被数了两次。每个格子入栈时，就把它加进 `seen`；第一个格子一开始就要放进去。
  start-unseen: 第一个格子被数了两次，因为相邻的格子又找到了它。一开始就把它放进 `seen`。
original: f7fb8de53fd543c6
