title: 井字棋
summary: 用嵌套列表存放棋盘，写出游戏的七条规则，再点着鼠标下棋。
glossary:
  list: 按顺序存放在一个名字下的多个值，写在方括号里。其中的元素可以修改。
  index: 表示元素在列表或元组中位置的数。第一个元素的索引是 0。
  nested list: 元素也是列表的列表，比如由一行行组成的棋盘。
  unpacking: 一次给元组或列表的每个元素各起一个名字，比如 `i, j = move`。
  reference: 从一个名字（或列表中的一个位置）指向某个值的箭头。`=` 复制的是箭头，不是值。
  alias: 同一个值的另一个名字。通过一个名字做的修改，通过另一个名字也能看到。
  shallow copy: 一个新的外层列表，里面的元素和旧列表相同。内层的列表仍然是共用的。
  deep copy: 连内层列表也一起复制的副本，所以修改它不会影响原来的那份。
  comprehension: 写在方括号里、用来创建列表的循环，比如 `[n * 2 for n in range(3)]`。
  sketch: 在画布上画图的程序。它的 `setup` 函数只运行一次，`draw` 则反复运行。
phrases:
  list: 列表
  index: 索引
  nested list: 嵌套列表
  unpacking: 解包
  reference: 引用
  alias: 别名
  shallow copy: 浅拷贝
  deep copy: 深拷贝
  comprehension: 推导式
  sketch: 绘图程序
  O pulls left and X pulls right: O 往左拉，X 往右拉
original: a18286ada09bc023
