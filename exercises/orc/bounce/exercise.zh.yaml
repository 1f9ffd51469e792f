title: 撞个满怀
task: 勇者和兽人撞个满怀时，`bounce(hero, orc)` 应该让他们各自逆着自己的朝向退一步。它有**两处**错误，请都修复。
explanation: |
  兽人的那一半代码是从勇者那一半复制来的，有两个词忘了改。那个幽灵般的兽人，它的 `step_back_orc` 也是这样出错的。四个方向里有三个仍然正常，所以随便试一下可能发现不了。不过地图上有 30 个左右的障碍物，玩上一分钟，错误通常就会露出来。

  治本的办法是根本不复制。做好的游戏里只有一个 `step_back` 方法，写在 `Sprite` 里。它用的是 `self.direction`，所以不可能问错精灵。
hints:
  - 先原样检查一次，再单步查看没通过的用例。哪个精灵最后站错了地方？
  - 把后一半大声读出来。它的每一行上都应该是谁的名字？
  - 一处错误在判断里，另一处在移动精灵的某一行里。
mistakes:
  test-left: 修复了一处。兽人的判断里，还有一个问的是勇者朝哪个方向。
  move-left: 修复了一处。可是兽人朝左时，被移动的仍然是勇者。
phrases:
  The {name} should end at ({x}, {y}), still facing {way}.: "{name}最后应该在 ({x}, {y})，而且仍然面朝{way}。"
  hero: 勇者
  orc: 兽人
  right: 右
  down: 下
  left: 左
  up: 上
original: 8c2f3e61fc01e452
