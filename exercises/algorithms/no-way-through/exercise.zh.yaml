title: 无路可走
task: 假如你改了地图，用一堵墙把勇者完全隔开。读一读 `find_path` 和兽人的 `choose`。兽人会怎么做？
options:
  - id: Walk up to the wall, as near to her as it can.
    text: 走到墙边，尽量靠近她。
    reason: 加上这个功能倒是不错。可 `find_path` 要么返回完整的路径，要么什么路径也不给。
  - id: Stand still.
    text: 站着不动。
    reason: 队列会取空，所以路径是 `[]`。没有下一步可走，`choose` 就返回兽人所在的图块。
  - id: Search for ever, so that the game freezes.
    text: 没完没了地搜索，让游戏卡死。
    reason: 每个图块只入队一次，所以队列一定会取空。
  - id: Stop the game with an `IndexError`.
    text: 抛出 `IndexError`，让游戏停止。
    reason: 路径为空时，`self.path[1]` 的确会出错，但 `choose` 先判断了长度。
original: e4fb0cb2bcc41a49
