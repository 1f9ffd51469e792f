title: 选出图片
task: |
  游戏有 16 张走路的图片，不用查表就能找到它们。文件名依次由精灵的名字、方向、姿势和 `.png` 组成。

  编写 `picture_name(name, direction, frame)`。根据 `frame` 算出姿势，做法和本页用 `frameCount` 时一样。比如，`picture_name("orc", 2, 5)` 返回 `"orc21.png"`。
explanation: 现在任何新人物都能走路了。只要有八张按同样方式命名的图片就行。
hints:
  - 分两部分做。先算出姿势是 0 还是 1，再拼出字符串。
  - "`frame % 8` 大于或等于 4 时，姿势是 1。"
  - f 字符串能把各部分连起来，还会把数变成文本。开头可以写 `f"{name}{direction}`。
mistakes:
  limps: 你的精灵一瘸一拐的：一只脚五帧，另一只脚三帧。节拍正好是 4 时，姿势应该是 1。
  true-or-false: 比较的结果是 `True` 或 `False`，这个单词跑进文件名里了。你需要的是 1 或 0。
  every-frame: 你的姿势每一帧都在变，会糊成一片。用 `frame % 8`，让每个姿势保持四帧。
original: 6a685464d3f06b27
