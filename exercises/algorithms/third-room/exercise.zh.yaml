title: 第三个房间
task: 程序先输出 `gate`（大门），再输出 `hall`（大厅）。第三个是哪个房间？
explanation: 处理 gate 的时候，well（水井）就入队了，所以它排在 den（兽穴）和 loft（阁楼）前面。
hints:
  - 写下处理完 gate 之后的队列。hall 的邻居要从队尾加入。
wrong:
  den: den（兽穴）排在队尾。另一个房间等得更久。
  loft: loft（阁楼）排在队尾。另一个房间等得更久。
  gate: gate 已经在 `seen` 里了，所以不会再入队。
original: 4b9c3ab042e17ae3
