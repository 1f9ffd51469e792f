title: 各取所需
task: |
  编写 `best_for(mark, values)`。`mark` 是 `"X"` 或 `"O"`，`values` 是至少含有一个数的列表。返回这位玩家会选的分值。不要改动列表。

  这是你的电脑玩家的第一个零件。
hints:
  - 哪位玩家喜欢高分值，哪位喜欢低分值？
  - 用 `if` 判断 `mark`。不需要循环。
  - 如果 `mark` 是 `"X"`，就返回 `max(values)`。否则返回最小的那个。
mistakes:
  always-max: 你给双方选的都是最高的分值。可是 1 表示 X 获胜，所以 O 想要的是最低的。
  swapped: 你的两位玩家都在抢着输！X 想要最高的分值，O 想要最低的。
  starts-at-zero: 即使可选的分值里没有 0，你的最佳分值也从 0 开始。有时候怎么走都是输。请从第一个元素开始，或者用 `max` 和 `min`。
original: 88b2c4291bf82051
