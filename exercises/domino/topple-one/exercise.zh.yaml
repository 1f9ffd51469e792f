title: 推倒一块骨牌
task: |
  游戏每一帧只推倒一点，好让你看清楚。编写 `topple_one(field, trail)`。

  它让一块骨牌从 `trail` 出栈，把这块骨牌倒下后的字符写到场地上。然后返回它的 `(row, column)`，让游戏知道该画哪个格子。

  如果轨迹是空的，就返回 `None`。`FALLEN` 可以直接使用。
hints:
  - 先处理轨迹为空的情况。之后不需要循环，出栈一次就行。
  - 每个元素都是有三个值的元组。用 `row, column, code = trail.pop()` 解包。
  - 把 `FALLEN[code]` 写入 `field[row][column]`，再返回 `row, column`。
mistakes:
  underflow: 空的轨迹没有东西可以出栈。请先检查这种情况，并返回 `None`。
  oldest-first: 你返回的是最先摆的骨牌，不是最后摆的。只出栈一次，不用循环，括号里什么都不写。
  only-looks: 骨牌还在栈里，所以游戏会没完没了地推倒它。请用 `pop()` 把它取下来。
  still-standing: 场地上的骨牌还立着。请从 `FALLEN` 里取出它的字符，写进格子。`LAYING` 里存的是立着的骨牌。
original: f981e1e439011d58
