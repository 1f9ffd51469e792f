title: 只走一步
task: 程序用 `[[None] * 3] * 3` 创建棋盘，然后运行 `board[0][0] = "X"`。之后棋盘是什么样子？
explanation: "`board[0]`、`board[1]` 和 `board[2]` 是指向**同一行**的三个箭头。里面的 `[None] * 3` 没有问题。写入一个格子，只会替换它自己的 `None`，不影响旁边的格子。"
options:
  - id: One X, in the top left corner
    text: 只有左上角有一个 X
    reason: 这正是我们想要的。可是，程序创建过第二行吗？想想 `* 3` 重复的是什么。
  - id: An X in every cell of the top row
    text: 最上面一行的每个格子都是 X
    reason: 一行有三个独立的位置，`=` 只改变其中一个。想想外层的列表。
  - id: An X in every cell of the left column
    text: 最左边一列的每个格子都是 X
    reason: 外层的 `* 3` 重复的是箭头，不是那一行。其实只有一行，我们把它看了三遍。
  - id: An X in all nine cells
    text: 九个格子全是 X
    reason: 被写入的只有一行中索引为 0 的位置。索引 1 和 2 的位置上仍然是 `None`。
original: a9e0bf2704ee8f4e
