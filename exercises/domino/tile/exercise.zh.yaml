title: 哪块骨牌？
task: |
  编写 `tile(previous, current)`。玩家沿方向 `previous` 进入一个格子，再沿方向 `current` 离开，函数要返回这时该摆的字符。

  `LAYING` 可以直接使用。如果是掉头，返回什么都行。
hints:
  - 一个 `if` 都不需要。把两个方向变成一个数。
  - 每个 `previous` 对应一行，有四个字符；`current` 在这一行里往右数。
  - 算出 `code = previous * 4 + current`，再返回 `LAYING` 在这个索引处的字符。
mistakes:
  added: 把两个方向直接相加，不同的转弯会得到相同的编码：0 + 2 和 1 + 1 都是 2。请先把 `previous` 乘以 4。
  code-only: 那只是编码。把它当作 `LAYING` 的索引，才能得到字符。
  times-three: 方向的编号最大是 3，但方向一共有四个。表里每一行的长度是 4。
  no-corners: 直线没问题，但转弯需要斜杠。表里也有斜杠。
original: 0ca2225d41afb50f
