title: 两条线索
task: 新的一局里，你猜 4，线索是“higher”。你又猜 8，线索是“lower”。谜底可能是几？
options:
  - id: 1, 2, 3, 9 or 10
    text: 1、2、3、9 或 10
    reason: 线索说的是谜底，不是你猜的数。“higher”表示谜底比 4 大。
  - id: 4, 5, 6, 7 or 8
    text: 4、5、6、7 或 8
    reason: 很接近了。不过，如果谜底是 4 或 8，你早就赢了。
  - id: 5, 6 or 7
    text: 5、6 或 7
    reason: 谜底比 4 大，比 8 小。两条线索就排除了七个数。
  - id: Only 6
    text: 只能是 6
    reason: 下一次猜 6 很聪明，但 5 和 7 也都符合这两条线索。
original: 11bb702a5f7444a1
