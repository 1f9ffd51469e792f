title: 从 A 到 E
task: 程序结束时，`best["E"]` 是多少？
explanation: 走 A、C、B、D、E 要 2 + 3 + 1 + 2 = 8 分钟。在这里，经过的路最多的路线反而最快。
hints:
  - 把五个城镇画出来。怎样去 B 最快？
wrong:
  "11": 那是 A、C、E，经过的路最少。它是为 E 找到的第一个用时，但后来有了更快的。
  "10": 那是 A、B、D、E。去 B 还有更快的走法。
original: b99347392dd5c1a7
