title: 这是谁的工作？
task: 青蛙游戏要加一条新规则：青蛙落在 5 上，就会滑回 2。这条规则对所有玩家都必须有效，机器人也不例外。它应该写在哪里？
explanation: 试试看！只要两行。然后按**运行**，跳到 5 上。
options:
  - id: In `init`
    text: 写在 `init` 里
    reason: "`init` 只在第一跳之前运行一次。它根本不知道青蛙落在哪里。"
  - id: In `process_input`
    text: 写在 `process_input` 里
    reason: 它只负责弄清玩家想做什么。机器人会把它换掉，这样机器人就躲过了这条规则。
  - id: In `render`
    text: 写在 `render` 里
    reason: "`render` 可以说青蛙滑下去了，但它只是显示状态。青蛙其实还在 5 上。"
  - id: In `update`
    text: 写在 `update` 里
    reason: 规则把一个状态变成下一个状态，这正是 `update` 的工作。其他函数都不用改。
original: 899ff26069329646
