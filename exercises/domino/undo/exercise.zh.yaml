title: 撤销按钮
task: |
  每个撤销按钮都是一个栈。写一个程序，每次读入一个单词，直到读到 `done`（完成）为止。

  - 读到 `undo`（撤销），就撤回剩下的单词中最新的那个，并输出它。如果一个也不剩，就输出 `empty`（空）。
  - 读到其他单词，就记住它，什么也不输出。

  依次输入 `red`、`blue`、`undo`、`undo`、`undo`、`done`，会输出 `blue`、`red` 和 `empty`，各占一行。
hints:
  - 把单词存在列表里。用 `append` 入栈，用 `pop` 撤回。
  - 除了 `done`，还有三种情况：普通单词；`undo`，而且还有单词；`undo`，但已经没有单词了。
  - 在 `if word == "undo":` 里面，出栈之前先判断 `len(words) == 0`。把 `append` 放在 `else` 里。
mistakes:
  underflow: 这就是下溢：你对空列表做了出栈。请先检查它的长度，并输出 `empty`。
  oldest-first: 你撤回的是最旧的单词，那是队列的做法。`pop()` 的括号里什么都不写，取出的才是最新的。
  only-looks: "`words[-1]` 只是查看栈顶的单词，单词还留在那里。`pop()` 才会把它取下来。"
  pushes-undo: "`undo` 这个词也进了你的栈。只在 `else` 里入栈。"
original: 8f6d6161a71ab36a
