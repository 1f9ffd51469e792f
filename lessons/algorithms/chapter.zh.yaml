title: 算法长廊
summary: 看看查找、排序和探索的经典方法，再用其中一种带兽人找到勇者。
glossary:
  algorithm: 解决问题的方法，每一步都十分明确，连计算机也能照着做。
  linear search: 依次查看每个元素，来找到想要的东西。
  pass: 沿着列表从一头向另一头走一遍。
  pivot: 快速排序中用来和其他元素比较的那个元素，靠它把其他元素分成较小和较大的两部分。
  linked list: 由对象连成的链，每个对象存放一个值和一个指向下一个对象的链接。
  search tree: 一种树，其中每个节点左边的值都比它小，右边的值都比它大。
  root: 树起始的那个节点。从它出发可以到达其他所有节点。
  traversal: 把树的每个节点都访问一遍。
  heap: 一种存放在列表里的树，其中任何子节点都不小于它的父节点。最小的元素总在最前面。
  priority queue: 一种容器：不管放入的先后，最紧急的元素总是最先取出。
  hash function: 把一个值变成一个数的函数，这个数指出该把值存在哪里。同一个值总是得到同一个数。
  graph: 由一些地点和它们之间的连线组成，地点叫作节点，连线叫作边。
  breadth-first search: 先探索所有一步能到的地方，再探索所有两步能到的地方，依此类推。它要用到队列。
  depth-first search: 一种探索方法：沿着一条路一直走到底，没有新地方可去了才回头。
  backtracking: 做一个选择，看它通向哪里，走不通就撤销。
  dynamic programming: 先解决小问题，把答案存在表里，再用它们得出更大问题的答案。
  edit distance: 把一个单词变成另一个单词，最少需要添加、删除或替换的字母个数。
phrases:
  algorithm: 算法
  linear search: 顺序查找
  pass: 趟
  pivot: 基准
  linked list: 链表
  search tree: 查找树
  root: 根
  traversal: 遍历
  heap: 堆
  priority queue: 优先队列
  hash function: 哈希函数
  graph: 图
  breadth-first search: 广度优先搜索
  depth-first search: 深度优先搜索
  backtracking: 回溯
  dynamic programming: 动态规划
  edit distance: 编辑距离
original: 12b4b7f1f27a38f0
