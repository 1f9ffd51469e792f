title: 多久一次？
task: 兽人每秒走 30 步。每一步都有二十分之一的概率重新选择方向。在空地上，这多久会发生一次？
options:
  - id: Exactly once in every 20 steps
    text: 每 20 步正好一次
    reason: 骰子没有记性。它可能连续发生两次，也可能 60 步都不发生。如果步数是固定的，就很容易预测了。
  - id: About once in 20 seconds
    text: 大约 20 秒一次
    reason: 机会是每一步都有，不是每一秒才有，而一秒有 30 步。
  - id: About three times in two seconds, at uneven gaps
    text: 大约两秒三次，间隔不均匀
    reason: 两秒是 60 步，其中的二十分之一就是 3 步。到底是哪几步，你永远说不准。
  - id: Never, until it hits something
    text: 不撞上东西就永远不会发生
    reason: 那是以前的兽人。有了 `or`，就算这一步走成了，只要抽中幸运数字也会发生。
original: 5ec59a351147f3d5
