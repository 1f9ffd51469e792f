title: 空表格
task: |
  编写 `empty_table(n)`。它返回一张新表格，有互相独立的 `n` 行，每行 `n` 个格子，里面都是 `None`。

  比如，`empty_table(2)` 就是 `[[None, None], [None, None]]`。
explanation: 游戏调用的是 `empty_table(len(elements))`，所以你每添加一种元素，表格就会跟着变大。
hints:
  - 先从一行做起。怎样创建一个有 `n` 个格子、里面全是 `None` 的列表？
  - "`[None for b in range(n)]` 是一行。你需要重新创建 `n` 次。"
  - 把这一行放进另一个推导式里，替换掉 `[... for a in range(n)]` 中的省略号。
mistakes:
  shared-rows: 每一行都是同一个列表，所以一个配方会出现在所有行里。请在推导式或循环里面，每次都创建新的一行。
  flat: 这是一个长长的列表。在外层方括号里面，每一行还需要自己的一对方括号。
  one-row: 这只是一行。表格是由 `n` 个这样的行组成的列表。
original: c3572ff81fdb03e0
