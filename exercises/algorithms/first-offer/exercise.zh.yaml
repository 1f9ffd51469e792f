title: 太容易满足
task: "`quickest_times(roads, start)` 应该返回一个字典，记下到每个能到达的城镇的最短用时。可它给出的用时有些太长了。请修复它。"
explanation: 广度优先搜索可以相信自己找到的第一条路线。迪杰斯特拉算法却要等一个用时从堆里取出来，才能相信它。
hints:
  - 单步查看函数下方的那次调用，留意 `best["B"]`。有没有比直达更快的走法？
  - 到一个城镇的路线，最先找到的不一定最好。`best` 应该在什么时候改变？
  - 当城镇是新的，**或者** `total < best[other]` 时，都要进入 `if`。
mistakes:
  no-new-towns: 新城镇在 `best` 里还没有记录，没法比较。请保留 `other not in best`，并把它放在前面。
  not-passed-on: 你存下了更短的用时，却没有把它加入堆。更远处的城镇也需要知道这个消息。
  one-road: 你拿一条路的用时去和整条路线的用时比较了。应该拿 `total` 来比较。
original: 7c01f6e2c76d5c3d
