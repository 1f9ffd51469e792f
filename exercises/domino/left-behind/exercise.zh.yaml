title: 槽位里是什么？
task: 程序结束时，`slots[2]` 是什么？
explanation: 出栈不会擦掉任何东西，只是移动指针。`"blue"` 会一直留在槽位里，直到以后某次入栈把它覆盖，就像 `"gold"` 覆盖 `"green"` 那样。
wrong:
  None: 再看看 `pop`。它有哪一行往 `slots` 里写入了吗？
  "'gold'": 两次出栈让 `top` 从 3 降到 1，所以 `"gold"` 进了槽位 1。
  "'green'": 它是第二个入栈的，所以进了槽位 1。槽位从 0 数起。
original: a5c5b2fa27112028
