title: 把熔岩找回来
task: 修复程序，让同样的混合总是得到同样的东西。命令 `all` 仍然必须按从 A 到 Z 的顺序输出所有元素。
explanation: |
  `names` 是 `elements` 的[别名](term:alias)，而 `sort` 会修改列表本身。于是各种元素有了新的编号，矩阵用的却还是旧编号。

  对此 Python 有一条捷径：`sorted(elements)` 会返回一个排好序的副本。
hints:
  - 矩阵从来没变过。在成功的那次混合和失败的那次之间，发生了什么？
  - "`names = elements` 不会创建第二个列表，只是给同一个列表起了第二个名字。"
  - 用 `names = elements.copy()`，给 `show_all` 一个它自己的列表去排序。
mistakes:
  no-sorting: 现在混合对了，可是 `all` 不再按从 A 到 Z 的顺序排列了。请给列表的副本排序。
  keeps-none: "`sort` 会修改列表并返回 `None`，所以没有结果可存。先用一行创建副本，下一行再给它排序。"
  sorts-original: 你创建了副本，却给原来的列表排了序。请给 `names` 排序，别动 `elements`。
original: 94093f7b024ef35f
