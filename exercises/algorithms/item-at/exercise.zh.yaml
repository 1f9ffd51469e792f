title: 沿着链表数
task: |
  编写 `item_at(head, index)`。它返回从头节点起，经过 `index` 个链接后到达的值，所以索引 0 就是头节点自己的值。如果链表不够长，就返回 `None`。

  `index` 不会是负数。空链表就是 `None`。不要改动链接。
explanation: Python 的列表可以直接跳到任何索引。链表却得一步步走过去，所以二分查找对它帮不上忙。
hints:
  - 从 `node = head` 开始，每一步经过一个链接。
  - "`None` 既没有 `next`，也没有 `value`。取它们之前，先判断一下。"
  - 只要 `node is not None`，就继续循环。如果 `index` 是 0，就返回 `node.value`。否则往后走，并把 `index` 减 1。
mistakes:
  falls-off: 链表不够长时，你读取了 `None` 的属性。先判断 `node is None`。
  returns-node: 你返回了整个节点。请返回它的 `value`。
  misses-last: 没有下一个节点时，你的循环就停了，所以永远给不出最后一个值。要判断的是 `node`，而不是 `node.next`。
original: 6a700b644bb5fb35
