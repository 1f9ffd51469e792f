title: 一摞作业
task: |
  编写一个程序，一行一行地读入，直到读到 `stop`（停止）。

  - 整数表示一份新作业，要在这么多天之内交。把它加到这摞作业里，不输出任何内容。
  - `next`（下一份）表示取出最急的作业，并输出它的天数。如果没有作业了，就输出 `Free time`（自由时间）。

  依次输入 `12`、`3`、`next`、`next`、`next` 和 `stop`，会输出 `3`、`12` 和 `Free time`。
hints:
  - 循环里有两种情况：这一行要么是 `next`，要么是一个数。
  - '`input` 得到的是文本，而按文本比较，`"12"` 排在 `"3"` 前面。加入堆之前先用 `int` 转换。'
  - 遇到 `next`，有作业就输出 `heappop(jobs)`，没有就输出 `Free time`。其他情况下，调用 `heappush(jobs, int(line))`。
mistakes:
  as-text: 你把天数存成了字符串，所以“12”排在了“3”前面。用 `int` 把每一个都转换成数。
  only-appends: "`heappop` 要求列表是堆。请用 `heappush` 加入作业，因为 `append` 不会让它们往上爬。"
  empty-pile: 对空列表用 `heappop` 会出错。先判断是不是空的，是就输出 `Free time`。
  only-looks: 你输出了最急的作业，却没有把它拿走。`heappop` 会把它取出来。
original: 1ec172fa338a1033
