title: 一千种元素
task: 你的游戏扩大到了 1000 种元素、2000 个配方。字典把每个配方按两种顺序各存一遍。两个版本比起来怎么样？
explanation: 如果大多数配对都有值，比如城镇之间的距离，矩阵就很合适。如果只有少数有值，字典更好。
options:
  - id: The matrix has 2,000 cells, and the dictionary has 4,000 keys.
    text: 矩阵有 2000 个格子，字典有 4000 个键。
    reason: 每一对元素在矩阵里都有一个格子，不管这一对有没有配方。
  - id: The matrix has 1,000,000 cells, and the dictionary has 1,000,000 keys.
    text: 矩阵有 100 万个格子，字典有 100 万个键。
    reason: 字典里只有你放进去的键。没有配方的配对不占地方。
  - id: The matrix has 1,000,000 cells, and the dictionary has 4,000 keys.
    text: 矩阵有 100 万个格子，字典有 4000 个键。
    reason: 矩阵有 1000 行，每行 1000 个格子，几乎全是 `None`。字典里每个配方有两个键。
  - id: The matrix has 500,000 cells, and the dictionary has 4,000 keys.
    text: 矩阵有 50 万个格子，字典有 4000 个键。
    reason: 对称矩阵的两半是重复的，但我们的嵌套列表仍然把两半都存了下来。
original: 51f17ca5de3d455d
