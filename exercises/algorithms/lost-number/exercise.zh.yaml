title: 找不到的数
task: |
  `search(numbers, target)` 应该返回 `target` 在有序列表中的索引，如果它不在列表里，就返回 `None`。列表里没有重复的数。

  有些数它找得到，有些却漏掉了。请修复它。它仍然要每次把范围减半，不能挨个查看元素。
explanation: 范围里只剩一个元素时，也还是要查。测试查找程序时，总要试试第一个元素、最后一个元素，还有只含一个元素的列表。
hints:
  - 单步查看查找 9 的过程。循环结束时，`low` 和 `high` 各是多少？
  - "`low` 等于 `high` 时，还剩几个元素没看？"
  - 只要 `low <= high`，循环就必须继续。
mistakes:
  past-the-end: 现在 `high` 一开始就超过了最后一个索引，所以目标比所有元素都大时，你用的索引就越界了。
  every-item: 这样是能找到，但靠的是挨个查看元素。请保留减半的做法，修复循环的条件。
  unchecked: 循环结束后，你没有查看 `low` 那个位置就返回了它。目标可能根本不在列表里。
phrases:
  a changed list: 被改动过的列表
  an answer that took too many looks: 查看了太多次才得到的答案
original: 22b1786ca369554a
