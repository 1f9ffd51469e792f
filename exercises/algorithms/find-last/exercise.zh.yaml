title: 最后一个
task: |
  编写 `find_last(numbers, target)`。它返回等于 `target` 的**最后一个**元素的索引，如果没有，就返回 `None`。不要改动列表。

  `find_last([4, 7, 4, 9], 4)` 是 2。
explanation: 你也可以倒着找，从最后一个索引找到 0。这样，第一次匹配时就可以停下。
hints:
  - 第一个匹配的元素不一定是最后一个，所以不能停在那里。
  - 用一个变量记住最近一次匹配。还没有匹配时，它应该存什么？
  - 先写 `found = None`。每次匹配都执行 `found = i`，循环结束后返回它。
mistakes:
  first-match: 你返回的是第一个匹配的位置。后面可能还有。
  forgets: 后面不匹配的元素把你的答案冲掉了。只在匹配时才改动答案。
  skips-zero: 你漏掉了索引 0 处的匹配。如果是倒着数，别忘了 `range` 会停在终点之前。
  minus-one: 没有匹配时，要返回 `None`。在 Python 里，-1 是最后一个元素的索引。
original: 32cc3e175205a702
