title: 多米诺
summary: 摆出一串骨牌，再用栈把它们推倒。
glossary:
  stack: 一种容器，最后放进去的元素最先取出来，就像一摞盘子。
  push: 把一个元素放到栈顶。
  pop: 取下栈顶的元素，并把它返回。
  pointer: 存着索引的变量，用来标记列表中的一个位置。
  overflow: 往已经满了的栈或队列里添加元素。
  underflow: 从空的栈或队列里取元素。
  queue: 一种容器，最先放进去的元素最先取出来，就像在收银台前排队的人。
  lookup table: 存着现成答案的列表或字符串。算出一个索引，就能在那里读到答案。
  flood fill: 从起点的格子出发，向相邻的格子不断扩散，找出所有能到达的格子。
phrases:
  stack: 栈
  push: 入栈
  pop: 出栈
  pointer: 指针
  overflow: 上溢
  underflow: 下溢
  queue: 队列
  lookup table: 查找表
  flood fill: 洪水填充
  Black's trail: 黑方的轨迹
  White's trail: 白方的轨迹
original: 131fd1038a8c64b4
