title: 哪个格子？
task: 程序把土（earth）和火（fire）混合，土在前，火在后。点击 `recipes[a][b]` 将要读取的格子。
explanation: 土是 3，火是 1，所以读取的是第 3 行、第 1 列。那个格子里的 8 是熔岩的索引。
hints:
  - "`a` 来自 `first`，`b` 来自 `second`。第一个索引选的是行。"
wrong:
  1, 3: 那是火的行、土的列。行写在前面，而 `a` 是土的编号。
original: 8f0ebec7e0eb1cd7
