title: 取出一个
task: |
  编写 `unlink(head, value)`。它通过改动一个链接，把存有 `value` 的**第一个**节点从链表中取出。它返回链表的头节点，这时头节点可能已经换了，也可能是 `None`。

  如果没有这个值，链表就保持原样。不要为链表创建新节点。

  每次测试都会用 `chain_of(values)` 建一个链表，最后列出剩下的值。
explanation: 其实什么也没有擦掉。只是再没有链接通向那个节点，它也就不在链表里了。
hints:
  - 停在要取出的节点的前一个节点上。它的链接应该改为通向哪里？
  - 先处理两种情况：链表可能是空的，头节点也可能正好存着这个值。
  - 只要 `node.next is not None`，就继续循环。如果 `node.next.value` 匹配，就执行 `node.next = node.next.next` 并停下。返回 `head`。
mistakes:
  keeps-head: 这个值在头节点里时，没有链接可改。请返回 `head.next`，作为新的头节点。
  cuts-chain: 那个节点后面的部分也全丢了。请链接到它的下一个节点，也就是 `node.next.next`。
  moves-name: 给 `node` 赋值只是移动了一个名字。要改变链表，得给 `node.next` 赋值。
  every-match: 第一次匹配之后你还在继续，把别的节点也取出来了。取出一个就马上停下。
phrases:
  something that is not a chain: 不是链表的东西
  a chain with a new node, or a loop: 含有新节点或绕成了环的链表
original: d2577ff0b6f9823a
