title: 能合成什么？
task: |
  编写 `get_recipe(elements, recipes, first, second)`。它返回两种元素合成的产物的**名字**；如果没有配方，就返回 `None`。

  `first` 和 `second` 是名字，而且都在 `elements` 里。你的函数应该适用于任何配方表，不只是我们这一张。
explanation: 不管有多少配方，查一次就能得到答案。
hints:
  - 按那三个阶段来：名字变编号，读取格子，编号变名字。
  - 格子里可能是 `None`，而 `elements[None]` 会出错。在最后一个阶段之前先判断一下。
  - 先写 `made = recipes[a][b]`。如果 `made is None`，就返回 `None`，否则返回 `elements[made]`。
mistakes:
  returns-index: 那是格子里的编号。到 `elements` 里查一下，才能得到名字。
  empty-cell: 空格子里是 `None`，它不能当索引用。查名字之前，先判断一下。
  zero-is-false: 你的函数漏掉了索引为 0 的产物。Python 把 0 当作假，和 `None` 一样。用 `is None` 判断，才能把它们区分开。
original: a01d94426731191c
