title: 问问玩家
task: |
  编写 `process_input(status)`，请玩家猜一个数。问题怎么写都行，但要放在括号里，像 `input("Guess: ")` 这样。

  - 如果输入的是整数，就返回这个数。0、-3 和 50 也算。
  - 如果输入的是 `quit`，就返回 `None`。
  - 如果是别的，就输出 `Please type a whole number.`（请输入一个整数），然后再问一次。

  **不要用 `print` 输出问题**，也不要输出别的内容：输出的每一行都会被检查。

  **检查**会替你输入。如果某个用例没通过，它会先显示状况，再在方括号里显示输入的各行。
explanation: 现在，输入带来的种种麻烦都关在了一个函数里。游戏的其他部分只会见到一个数，或者 `None`。
hints:
  - 从本页的循环入手，把它放进函数里。还缺什么？
  - "`int` 没法把 `quit` 变成数，所以在尝试转换之前，先看看是不是这个词。"
  - 紧接着 `input` 那一行，加上 `if text == "quit":` 和 `return None`。在循环后面写 `return guess`。
mistakes:
  returns-text: 你返回的是输入的文本。`"7"` 是文本，`7` 才是数，所以要返回 `int` 给你的结果。
  gives-up: 输错一次，你的函数就返回了 `None`。它必须一直问下去，并返回最终得到的那个数。请把 `input` 放进 `while True` 循环里。
  never-quits: 输入 `quit`，你的函数只会再问一次。请在调用 `int` 之前判断是不是 `"quit"`。
  returns-quit: 遇到 `quit`，你返回的是这个词本身。玩家退出时，`update` 需要的是 `None`。
  digits-only: 你的函数拒绝了 -3，可它也是整数。用 `try` 和 `except`，让 `int` 来判断吧。
  prints-question: 你输出了多余的内容。如果那是你的问题，请把它移到括号里，像 `input("Guess? ")` 这样。
original: 928b0a955d0725e4
