title: 顺序重要吗？
task: 假如先运行 `node.next = new`，再运行 `new.next = node.next`，8 的后面会是什么？
options:
  - id: The 9, just as before.
    text: 还是 9，和原来一样。
    reason: 第一行已经把通向 9 的唯一链接覆盖掉了。
  - id: The 8 itself.
    text: 8 自己。
    reason: 那时 `node.next` 已经是新节点了，所以它链接到了自己。9、12 和 15 都丢了。
  - id: Nothing. Its link would be `None`.
    text: 什么也没有。它的链接是 `None`。
    reason: 一开始是 `None`，但第二行改动了它。那时 `node.next` 是什么？
  - id: The 7.
    text: 是 7。
    reason: 那得写成 `new.next = node` 才行。这一行复制的是 `node.next`，而它刚刚被改过。
original: 8354d074a101e8ff
