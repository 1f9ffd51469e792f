title: 绕环一圈
task: 请填空。`in_order(slots, front, back)` 应该返回循环队列里的元素，最旧的排在最前面。环可以是任意大小。两个指针相等时，队列是空的。
hints:
  - 从最旧的元素开始，走到下一个空闲的槽位就停。
  - 过了最后一个槽位，`index` 必须绕回 0。
  - 先在括号里加一，再用 `% len(slots)` 取余数。
mistakes:
  no-wrap: 你的索引跑出了列表末尾。用 `%` 让它绕回来，还要给 `index + 1` 加上括号，否则 Python 会先算 `%`。
  from-zero: 最旧的元素不一定在槽位 0。有个指针会告诉你它在哪里。
  wrong-way: 你收集的是空闲的槽位。队列从 `front` 开始，到 `back` 的前一格为止。
  always-six: 不是每个环都有六个槽位。请用 `len(slots)`。
original: 1ac6a39291c28dd8
