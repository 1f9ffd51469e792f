title: 宝箱
task: 请填空。`Chest(3)` 创建一个宝箱，它的属性 `gems`（宝石）是 3。方法 `add` 往里面放入更多宝石。方法 `is_empty` 在没有宝石时返回 `True`，否则返回 `False`。
explanation: 一个类创建了两个宝箱，而 `self` 告诉每个方法该处理哪一个。
hints:
  - 方法一结束，普通变量就消失了。属性却会一直跟着对象。
  - 在方法里面，宝箱叫作 `self`。它的属性是 `self.gems`。
  - 第一个空填 `self.gems`。在 `add` 里，同一个属性要增加 `extra`。
mistakes:
  no-self: 你的宝箱没有名为 `gems` 的属性。请把数存进 `self.gems`。`__init__` 一结束，普通变量就消失了。
  shared: "`Chest.gems` 属于类，所以所有宝箱共用一个数。用 `self.gems`，每个宝箱才有自己的一份。"
  doubles: "`add` 应该放入 `extra` 颗宝石，也就是传给它的那个数。"
phrases:
  other is empty: 另一个宝箱是空的
  gems after adding again: 再次添加后的宝石数
  gems: 宝石数
  empty: 宝箱是空的
original: 7ea663db7246fc9c
