title: 走到一半
task: 循环三轮之后，`previous` 是存着 3 的节点。`previous.next.value` 是多少？
explanation: 从 `previous` 出发，顺着链接是 3、2、1。从 `node` 出发，仍然是 4、5、6。
hints:
  - 第三轮刚刚改动了那个节点的链接。
wrong:
  "4": 它原来通向 4，但它的链接已经掉头了。
  "1": 每个链接都改为指向紧挨着的前一个节点，而不是原来的头节点。
original: 34c2b359e67f1243
