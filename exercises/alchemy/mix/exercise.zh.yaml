title: 混合起来
task: |
  编写 `mix(elements, recipes, discoveries, first, second)`。它返回下面四种元组之一：

  - 玩家缺少某种原料时，返回 `("missing", name)`。先检查 `first`，再检查 `second`。
  - 没有配方时，返回 `("nothing", None)`。
  - 玩家已经有这种产物时，返回 `("known", product)`。
  - 其他情况下，返回 `("new", product)`，还要把产物加进 `discoveries`。

  `name` 和 `product` 是名字，不是编号。`is_discovered`、`get_recipe` 和 `add_discovery` 可以直接调用，不用再写一遍。
explanation: 和索引打交道的活儿，都由你的三个小函数包了。`mix` 读起来简直就像游戏规则本身。
hints:
  - 按题目列出的顺序处理四种情况。一旦符合某一种，就立刻返回。
  - 先调用 `is_discovered(elements, discoveries, first)`，再对 `second` 做同样的检查。这之后调用 `get_recipe` 才安全。
  - 先写 `product = get_recipe(elements, recipes, first, second)`。判断它是不是 `None`，再用 `is_discovered` 判断。两关都过了，就调用 `add_discovery`，并返回 `("new", product)`。
mistakes:
  never-adds: 你报告了新元素，玩家却没有得到它。返回之前，请调用 `add_discovery`。
  adds-too-soon: 永远不会有新元素，因为你还没问产物是否已知，就把它加进去了。要先问，再添加。
  first-only: 你检查了第一种原料，可玩家还必须有第二种。
  looks-up-too-soon: '`"cheese"` 这样的名字会让查找崩溃。查配方之前，先用 `is_discovered` 检查两种原料。'
  name-in-numbers: 永远不会有已知的元素。`product` 是名字，而 `discoveries` 里存的是编号，所以要用 `is_discovered` 来问。
original: 865283303cf5530a
