title: 三个名字，几个兽人？
task: 这个程序会输出什么？
explanation: 一共有两个兽人。`grub` 和 `boss` 都指向第一个，它移动了两次。`snag` 有自己的 `x`。
hints:
  - 只有调用 `Orc(...)` 才会创建新对象。数数调用了几次。
  - "`boss = grub` 不会创建新的兽人。它只是一个别名，和列表的情况一样。"
wrong:
  12 10 15: "`boss` 和 `grub` 是同一个对象的两个名字，所以两次移动改变的是同一个 `x`。"
  12 10 17: "`boss = grub` 不会复制兽人。移动 `boss`，也就移动了 `grub`。"
  17 17 17: "`snag` 是单独调用 `Orc` 创建的，所以它有自己的 `x`。"
original: 83d2d26fba8c97ad
