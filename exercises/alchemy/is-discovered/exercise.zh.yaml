title: 我有它了吗？
task: |
  编写 `is_discovered(elements, discoveries, name)`。如果玩家有名为 `name` 的元素，就返回 `True`，否则返回 `False`。

  这个名字也可能根本不是一种元素。这时同样返回 `False`。
explanation: 先检查、早返回，`index` 就碰不到那些会让它崩溃的名字了。
hints:
  - "`discoveries` 里存的是编号，你拿到的却是名字。哪个方法能在两者之间转换？"
  - 遇到不认识的名字，`index` 会抛出异常。先用 `not in` 处理这种情况。
  - 如果 `name not in elements`，就返回 `False`。否则，用 `in` 判断 `elements.index(name)` 在不在已有的发现里，并返回结果。
mistakes:
  looks-for-name: 你的函数从来不回答 `True`。`discoveries` 里存的是编号，所以名字永远不会在里面。请先把名字变成索引。
  unknown-name: 名字不在列表里时，`index` 会抛出 `ValueError`。调用之前，先用 `in` 检查一下。
  any-element: 在 `elements` 里，只说明有这种元素。只有它的索引在 `discoveries` 里，玩家才算拥有它。
original: e0958f6cd08f5dfd
