title: 记下来
task: |
  编写 `add_discovery(elements, discoveries, name)`。它把这种元素的索引添加到 `discoveries` 末尾；如果已经有了，就不添加。列表里原有的内容要保持原样。

  直接修改传进来的列表，不需要返回任何东西。`name` 一定是真实存在的元素。
explanation: 形参 `discoveries` 是调用者那个列表的[别名](term:alias)，所以调用者能看到变化。
hints:
  - 放进 `discoveries` 的应该是名字，还是编号？
  - 用 `index` 找到编号，再问问列表里是不是已经有它了。
  - 先写 `number = elements.index(name)`。如果它满足 `not in discoveries`，就调用 `discoveries.append(number)`。
mistakes:
  duplicates: 玩家已经有的元素又被添加了一次。添加之前，先看看它的编号在不在 `discoveries` 里。
  stores-name: 你添加的是名字。`discoveries` 里存的是索引，所以要添加 `elements.index(name)`。
  new-list: 调用者的列表没有变。请确保遇到新元素时，`append` 会运行。用 `discoveries + [number]` 不行，因为它会创建一个新列表。
  through-a-set: 你的函数重建了整个列表，原有的内容可能会丢失或被打乱顺序。别动它们，编号是新的就用 `append` 添加。
original: 202836d996a7c22c
