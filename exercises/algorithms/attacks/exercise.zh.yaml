title: 她打得到吗？
task: 两个皇后站在不同的格子里，棋盘上没有别的棋子。每个格子用元组 `(row, column)` 表示，即先行后列。编写 `attacks(one, other)`。如果她们在同一行、同一列或同一条斜线上，就返回 `True`，否则返回 `False`。
explanation: 本页的 `is_safe` 不需要检查行，因为 `solve` 在每一行只放一个皇后。
hints:
  - 算一算她们相差几行，又相差几列。
  - 沿斜线走，横着走多远，竖着就走多远。`abs` 可以去掉负号。
  - 对两个差都取 `abs`。如果其中一个是 0，或者两个相等，她们就能互相攻击。
mistakes:
  one-diagonal: 你查到了一条斜线，却漏了另一条。两个差都要用 `abs`。
  rook: 那是车的攻击方式。皇后还能沿斜线攻击。
  no-rows: 同一行的皇后也会互相攻击。
original: a84f2c36da7110d7
