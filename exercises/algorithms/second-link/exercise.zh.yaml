title: 顺着链接走一步
task: 链表建好之后，`head.next.value` 是多少？
explanation: 4 是最后加入的，所以它是头节点。它链接到 9，也就是上一个头节点。
hints:
  - 每个新节点先链接到原来的头节点，然后自己成为头节点。
wrong:
  "3": 每个新节点都接在最前面，所以 8 和 3 最后都到了另一头。
  "4": 那是 `head.value`。从那里顺着链接再走一步。
original: 044db5c93d5a524f
