title: 健忘的游戏
task: |
  朋友输入一个谜底，你可以猜三次。每猜一次，程序都应该输出新的状况，比如 `lower`。可它总是输出 `None`。请修复它。

  它用的是上一页那个普通的 `update`，已经为你准备好了。
explanation: 调用 `update` 只是算出了下一个状态。真正让游戏往下进行的是 `=`。
hints:
  - 单步走一遍。`status` 变过吗？
  - "`update` 算出下一个状态并把它返回。这个返回值后来去哪儿了？"
  - 在调用前面加上 `status, secret =`，把它的两个部分都存下来。
mistakes:
  one-name: "`update` 返回的是有两个值的元组，你把整个元组都存进了 `status`。请在 `=` 左边写两个名字。"
  swapped: 左边的名字是按顺序赋值的。`update` 返回的值里，状况在前，谜底在后。
original: b91f1a695db37021
