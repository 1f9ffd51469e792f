title: 添加配方
task: |
  编写 `add_recipe(elements, recipes, first, second, product)`。后三个参数都是 `elements` 里的名字。

  把产物的索引存进 `recipes`，让两种顺序都能合成。如果这一对已经有配方，就替换掉旧的。直接修改传进来的表格，不需要返回任何东西。
explanation: 两种原料相同时，格子在对角线上，它的镜像就是它自己。写两遍也没有坏处。
hints:
  - 表格不认识名字。你需要把几个名字变成编号？
  - 用三次 `elements.index`。两个编号用来选格子，第三个放进格子里。
  - 把产物的编号写入 `recipes[a][b]`，再写入它的镜像 `recipes[b][a]`。
mistakes:
  one-way: 这个配方只在一种顺序下有效。交换行和列，把镜像的格子也写上。
  stores-name: 格子里应该存产物的索引，你存的却是名字。对产物也用一下 `elements.index`。
  names-as-indices: 看看你的方括号。每对方括号里放一个编号，像 `recipes[a][b]` 这样。把名字变成编号要用圆括号，像 `elements.index(first)` 这样。
original: bceac728226fe02c
