title: 挑战：会追捕的兽人
task: |
  每当兽人转向时，游戏都会调用 `choose_direction`。让它去追捕勇者吧！用什么办法都行，只要遵守两条规则。

  - 它返回的总是 `allowed` 里的某个方向，`allowed` 绝不会是空的。
  - 在空地上，兽人每走一个图块就重新选择一次，最多走 100 个图块，就要抓到站着不动的勇者。勇者可能站在两个图块之间。

  通过之后，按**用我的函数玩**。你还能赢吗？你能躲到岩石后面吗？
explanation: 总是直奔你而来的兽人，会被卡在墙后面。试试让它每四次里有一次随机选择。它会变得不那么规矩，却更加危险。
hints:
  - 如果勇者的 `x` 比兽人的大，往哪个方向走有用？这个方向允许走吗？
  - 你可以在脑子里把每个允许的方向都试一试，量一量走过去之后离勇者有多远。
  - 遍历 `allowed`。算出朝那个方向走一个图块后的位置，留下距离最小的方向。
mistakes:
  runs-away: 你的兽人在逃跑！看看你的比较或减法是不是写反了。
  ignores-allowed: 就算路被挡住了，你的兽人也朝勇者冲过去。只能返回 `allowed` 里有的方向。
  dithers: 你的兽人走过了勇者的 `x`，又折回来，没完没了。它可能永远也对不齐，所以要先缩小较大的那个差距。
  upside-down: 勇者在下方，你的兽人却往上走。在屏幕上，`y` 越往下越大，而向下是方向 1。
phrases:
  still hunting after 100 tiles: 走了 100 个图块还没抓到
  That is how a trial hunt ended, from {orc} to a hero at {hero}. Step through it to see why.: 这是一次模拟追捕的结果：兽人从 {orc} 出发，勇者在 {hero}。单步走一遍，看看是为什么。
  a direction that was not allowed: 一个不允许的方向
  caught the hero: 抓到了勇者
original: dd570517d4633de3
