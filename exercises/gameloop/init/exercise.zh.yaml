title: 开始新的一局
task: |
  编写 `init()`。它返回新一局的状态：一个元组，里面先是状况 `None`，再是一个 1 到 10 的随机谜底。

  这一次调用可能返回 `(None, 8)`，下一次可能返回 `(None, 3)`。**检查**会开 200 局游戏，并列出得到的各种不同状态。
explanation: "`run` 会用 `status, secret = init()` 调用它一次。"
hints:
  - 你需要两个值。一个始终不变，另一个每次调用都要重新选。
  - "`randint(1, 10)` 可以选出谜底。要把两个值作为元组返回，就在它们中间加一个逗号。"
  - 在函数里写 `secret = randint(1, 10)`。然后按顺序返回 `None` 和 `secret`。
mistakes:
  quoted-none: 带引号的 `"None"` 只是一段文本。要表示“这里什么也没有”，应该写不带引号的 `None`。
  swapped: 元组是讲顺序的。状况在前，谜底在后。
  eleven: 你的谜底可能是 11。`randint` 和 `range` 不同，两端的数它都包括。
  secret-only: 你只返回了谜底。状态是由两个值组成的元组：状况和谜底。
phrases:
  200 new games: 200 局新游戏
  Every game has the same secret. Call `randint` inside the function.: 每一局的谜底都一样。请在函数里面调用 `randint`。
  Use `return` to hand back the state.: 请用 `return` 返回状态。
  A state is a tuple of two values.: 状态是由两个值组成的元组。
  The first value should be `None`.: 第一个值应该是 `None`。
  The secret should be a whole number.: 谜底应该是整数。
  The secret should be from 1 to 10.: 谜底应该在 1 到 10 之间。
  The secret is never {state[1]}.: 谜底从来没有取到过 {state[1]}。
original: fe6ab295a00a86e3
