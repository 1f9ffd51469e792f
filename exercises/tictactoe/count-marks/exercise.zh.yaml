title: 数棋子
task: |
  把这几行排好顺序，并加上缩进。`count_marks(board, mark)` 应该返回有多少个格子里放着棋子 `mark`。

  后面的练习可以使用这个函数。
hints:
  - 对每一行都问一问：它该运行几次？只运行一次，还是每个格子一次？
  - 在循环之前设好总数的初始值，等两层循环都结束后再返回它。
  - 顺序是 `def`、`total = 0`、两层循环、`if`、`total += 1`、`return`。让 `return` 和 `total = 0` 对齐。
mistakes:
  returns-early: 你的函数只数了最上面一行。`return` 会立刻结束函数，所以它应该放在两层循环外面。
  starts-again: 每到新的一行，你的总数就回到 0，所以只有最后一行算数。只在循环之前设置一次就好。
  first-cell: 你的函数只看了一个格子就返回了。让 `return` 和外层的 `for` 对齐。
original: 8abcdeb583101b89
