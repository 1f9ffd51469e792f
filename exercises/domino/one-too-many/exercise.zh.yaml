title: 多出栈了一次
task: 出栈三次之后，`top` 是 0。第四次出栈会怎样？
options:
  - id: It stops the program with an `IndexError`.
    text: 抛出 `IndexError`，程序停止。
    reason: 真这样倒好了！不过，算一算新的 `top`。Python 会拒绝这个索引吗？
  - id: It hands back `None`.
    text: 返回 `None`。
    reason: 没有哪个槽位里是 `None`。出栈只移动指针，所以三种颜色都还在。
  - id: It hands back `"blue"` again.
    text: 再次返回 `"blue"`。
    reason: "`top` 变成 -1，而 `slots[-1]` 是最后一个槽位。你得到一个残留值，却没有任何警告。这种不声不响的错误，比直接报错更难找。"
  - id: It hands back `"red"` again.
    text: 再次返回 `"red"`。
    reason: 它在槽位 0 里。可是 `pop` 先减一再读取，而且没有什么能让它停在 0。
original: 88da5ab2b4372a94
