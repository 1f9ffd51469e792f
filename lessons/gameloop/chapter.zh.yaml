title: 游戏循环
summary: 用五个小函数做出一个猜数游戏，再让机器人来玩。
glossary:
  game loop: 游戏核心的那个循环：读取输入，更新游戏状态，显示出来，然后再来一轮。
  game state: 为了能从此刻接着玩下去，游戏必须记住的一切。
  state machine: 一种系统：任何时候都恰好处于几个状态中的一个，并按规则在状态之间转移。
  tuple: 按顺序放在一起的几个值，比如 ("win", 5)。一旦创建，就不能修改。
  exception: Python 发出的信号，表示某一行没能完成任务。如果没有被捕获，程序就会停止。
  return value: 函数交回给调用它的那一行的东西。
  argument: 调用函数时，写在括号里交给函数的值。
  None: Python 中表示“这里什么也没有”的值。它不是 0，也不是文本 "None"。
  binary search: 在有序的范围里查找的方法：试一试正中间，排除一半，如此反复。
phrases:
  game loop: 游戏循环
  game state: 游戏状态
  state machine: 状态机
  tuple: 元组
  exception: 异常
  return value: 返回值
  argument: 实参
  None: None
  binary search: 二分查找
  The frog: 青蛙
  What was typed: 输入的内容
original: 9309e1fe494ba98c
