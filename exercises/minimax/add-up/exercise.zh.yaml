title: 用递归求和
task: 把各行排好顺序，并调好缩进。`add_up(n)` 应该返回 1 + 2 + … + `n`。所以 `add_up(4)` 是 10，`add_up(0)` 是 0。
hints:
  - 加到 4 的和，只比加到 3 的和多 4。
  - 先判断是不是基本情况，再进行下一次调用。
  - "`def` 之后是 `if`，里面放 `return 0`。接着算出 `rest`，然后再用它。"
mistakes:
  call-first: 函数还没判断基本情况就调用了自己，所以哪次调用都走不到那个判断。把 `if` 放在最前面。
  inside-if: 你的最后几行缩进到了 `if` 里面，又排在 `return` 之后，所以永远不会运行。让它们和 `if` 对齐。
original: 20c1625f0ffea48a
