title: 落进安全网
task: 这个程序会输出什么？把每一行都写出来。
explanation: '`int("4")` 没问题，所以 `total` 变成 4。`int("2.5")` 抛出 `ValueError`，所以 Python 跳过了 `try` 部分剩下的代码。那个 1 没有加上，`added` 也没有输出。'
hints:
  - "`int` 只接受写成整数的文本。`2.5` 是整数吗？"
  - 某一行失败时，`try` 部分剩下的代码会被跳过。已经运行过的行不会被撤销。
original: 4ad7adb50a2ebee9
