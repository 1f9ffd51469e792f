title: 告诉玩家
task: |
  编写 `render(status, secret)`。它输出一行，不返回任何东西。谜底是 5 时，各种状况的输出如下。

  | 状况 | 输出 |
  |---|---|
  | `None` | `I am thinking of a number from 1 to 10.` |
  | `"lower"` | `My number is lower.` |
  | `"higher"` | `My number is higher.` |
  | `"win"` | `You win! It was 5` |
  | `"end"` | `Goodbye! It was 5` |

  遇到其他任何状况，它都抛出 `ValueError`。
explanation: 现在，玩家看到的一切都集中在一个地方。就算把它翻译成别的语言，也不用碰任何一条规则。
hints:
  - 它的结构和 `show_face` 一样：五个分支，再加一个 `else`。
  - '`print("It was", secret)` 会依次输出文字、一个空格和那个数。'
  - 给 `"higher"`、`"win"` 和 `"end"` 各加一个 `elif`。在 `else:` 下面写 `raise ValueError("Unknown status")`。
mistakes:
  stays-quiet: 未知的状况悄悄溜过去了。请在最后加一个 `else`，在里面用 `raise`。只输出警告是不够的。
  always-five: 不管谜底是几，你的函数都说是 5。请输出变量 `secret`。
  returns-text: 你把文字返回了，玩家根本看不到。这个函数的工作是显示，所以要用 `print`。
  quoted-none: 带引号的 `"None"` 是文本，和 `None` 不一样。请用 `status is None` 来判断。
original: 86892eab82d73c81
