title: 缩小范围
task: |
  编写 `narrow(mark, score, alpha, beta)`。玩家 `mark` 找到了一种分值为 `score` 的走法。请返回新的一对 `(alpha, beta)`。

  如果 X 找到的分值高于 `alpha`，它就成为新的 `alpha`。如果 O 找到的分值低于 `beta`，它就成为新的 `beta`。其他都不变。

  所以 `narrow("X", 0, -1, 1)` 是 `(0, 1)`。
hints:
  - 每位玩家各管一个数。`alpha` 归 X，`beta` 归 O。
  - 找到一步差棋，不会有任何损失。在原来的数和新的分值之间，玩家留下更好的那个。
  - "`max` 和 `min` 也可以接收两个数。对 X，返回 `max(alpha, score), beta`。对 O，就对 `beta` 做相反的处理。"
mistakes:
  overwrites: 即使新的分值更差，你也收下了。已经稳拿的东西，玩家是绝不会放弃的。
  both-ends: 不管是谁在走，你都改动了两个数。只有 X 能抬高 `alpha`，也只有 O 能压低 `beta`。
  max-for-both: O 想要低分值，所以 `beta` 只能下降。对 O 要用 `min`。
original: 1dd59d991f951dfb
