title: 勇者与兽人
summary: 用图块搭建一个世界，往里面放上各种对象，再教兽人自己找路。
glossary:
  tile map: 一个写满数字的网格，每个数代表一张正方形的小图片。
  CSV: 逗号分隔值。一种文本文件，每行文字是表格的一行，格子之间用逗号隔开。
  class: 制造某一种对象的配方。它规定了每个对象记住什么、能做什么。
  object: 由类创建出来的一个东西。它有自己的属性（比如 `hero.x`），还有所属类的方法。
  inheritance: 在父类的基础上建立新的类。新的类得到父类的所有方法，还可以添加或替换一些。
  sprite: 在游戏里有自己位置的小图片，比如勇者。
  frame: 游戏的一幅完整画面。绘图程序每运行一次 `draw`，就生成一帧。
  bounding box: 围住精灵的一个看不见的矩形，用来代替它真正的形状。
  collision: 游戏里的两样东西要占据同一个位置，于是它们的包围盒重叠了。
  NPC: 非玩家角色。它做什么由程序决定，而不是由人决定。
phrases:
  tile map: 图块地图
  CSV: CSV
  class: 类
  object: 对象
  inheritance: 继承
  sprite: 精灵
  frame: 帧
  bounding box: 包围盒
  collision: 碰撞
  NPC: NPC
original: 5bb437b399ebc780
