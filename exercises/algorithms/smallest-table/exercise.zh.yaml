title: 跟踪寻找过程
task: 这是选择排序的一轮。请填好每个框：变量的新值、判断的结果（`True` 或 `False`），以及输出的内容。
explanation: 最后一张牌是和 2 比较，而不是和 6 比较，因为那时 `best` 已经变了。
hints:
  - "`best` 是槽位，不是牌。先查出两张牌各是多少，再比较。"
  - 只有判断结果是 `True` 时，`best` 才会改变。
original: 6ebf71a2478ea926
