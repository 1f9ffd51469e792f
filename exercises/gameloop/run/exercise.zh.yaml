title: 搭起循环
task: |
  把 `run()` 的各行排好顺序，并加上缩进。它先准备好一局游戏，向玩家打招呼，然后一轮接一轮地进行，直到玩家获胜或退出。

  另外四个函数已经为你准备好了。
explanation: 整个游戏就是这样。注意，`run` 对键盘、线索和消息一无所知。它只管安排该轮到谁。
hints:
  - 哪些行只运行一次？哪些行每一轮都要运行？
  - 变量要先有值，才能使用。有一个 `render` 是用来打招呼的，所以放在循环前面。
  - "`def` 后面依次是 `init`、`render` 和 `while`。循环里面依次是 `process_input`、`update` 和 `render`。"
mistakes:
  render-too-soon: 你的循环先显示、后更新，所以玩家看到的是旧的状况。顺序应该是输入、更新、显示。
  render-after-input: 玩家还没看到问候就得先猜，每条线索也都晚了一轮。请先显示，再让玩家猜。
  render-outside: 最后一个 `render` 在循环外面，所以玩家得不到线索。给它加上缩进，让它每一轮都运行。
  update-first: 有个变量还没有值就被使用了。必须先由 `init` 创建状态，由 `process_input` 得到猜的数，别的代码才能用它们。
phrases:
  The player types: 玩家输入
original: 28bcd34fe8e5e837
