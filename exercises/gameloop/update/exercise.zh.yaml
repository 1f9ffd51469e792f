title: 写出规则
task: |
  编写 `update(status, secret, guess)`。它返回下一个状态，也就是由新状况和原来的谜底组成的元组。

  | 调用 | 返回 |
  |---|---|
  | `update(None, 5, 7)` | `("lower", 5)` |
  | `update(None, 5, 3)` | `("higher", 5)` |
  | `update(None, 5, 5)` | `("win", 5)` |
  | `update(None, 5, None)` | `("end", 5)` |

  猜的数可以是任何整数，也可以是 `None`。旧的状况不影响结果。
explanation: 你的函数里既没有 `input`，也没有 `print`。所以不用任何人打字，一眨眼就能把它试上这么多次。
hints:
  - 结果有四种，所以需要四个分支。每个分支各自决定新的状况。
  - 先判断 `guess is None`。Python 没法比较 `None` 是不是比一个数小。
  - 先写 `if guess is None:`，并设置 `status = "end"`。用 `elif secret < guess:` 处理 `"lower"`，再补上另外两种。最后写 `return status, secret`。
mistakes:
  backwards: 你的线索给反了。`"lower"` 表示谜底比猜的数小。
  status-only: 你只返回了状况。请返回整个状态，像 `return status, secret` 这样。
  none-too-late: 猜的数还可能是 `None`，你就拿它和谜底比较了。请最先判断 `guess is None`。
  zero-quits: 猜 0 会让你的游戏结束。`not guess` 对 `None` 成立，对 0 也成立，所以要用 `guess is None` 来判断。
original: 00db7fcc768e2377
