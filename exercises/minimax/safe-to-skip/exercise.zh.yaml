title: 能放心跳过吗？
task: 现在轮到 **O** 走，有四种走法要试。搜索已经试了前两种。在哪种情况下，它可以跳过剩下的走法，仍然能确定局面的分值？
options:
  - id: They are worth 0 and 1.
    text: 它们的分值是 0 和 1。
    reason: 1 表示 X 获胜，这是 O 最不想要的。O 目前能保住平局，而后面的走法说不定能赢。
  - id: They are worth 0 and 0.
    text: 它们的分值是 0 和 0。
    reason: 两个平局说明不了其他走法的好坏。其中也许还有能让 O 获胜的。
  - id: They are worth 1 and -1.
    text: 它们的分值是 1 和 -1。
    reason: O 选最低的分值，而没有比 -1 更低的了。不管其他走法怎样，这个局面的分值都是 -1。
  - id: They are worth 1 and 1.
    text: 它们的分值是 1 和 1。
    reason: 这两种走法 O 都会输，那就更应该接着找了。
original: 40c8bef9a33fb962
