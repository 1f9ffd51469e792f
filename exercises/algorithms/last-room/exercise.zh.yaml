title: 最后一个房间
task: 七个房间都会输出。最后一个是哪个？
explanation: well（水井）就在 gate（大门）隔壁。可她绕了一大圈，穿过六条隧道才到那里。
hints:
  - 每到一个房间，就去它的列表里第一个还没见过的邻居。开头是 gate、hall、den。
wrong:
  vault: 那是广度优先搜索的最后一个。这位探险家更早就到了那里，还会继续往前走。
  mine: mine（矿坑）还有一个没见过的邻居。
original: d8ffb5556880f693
