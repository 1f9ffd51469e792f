title: 少了一块
task: 假如循环的最后一行只有 `result(board, move)`，没有 `board =`，会发生什么？
explanation: 试试看：修改这一行，按**运行**，然后停止程序，单步看几轮。
options:
  - id: The game would go on just as before.
    text: 游戏照常进行。
    reason: 如果 `result` 会修改传进来的棋盘，那确实如此。可这七个函数都不会这样做。
  - id: X would move for ever on an empty board.
    text: X 会在空棋盘上没完没了地走下去。
    reason: "`result` 返回了新棋盘，却没有被存下来。`board` 一直是空的，所以游戏永远不会结束。"
  - id: Python would stop with an error.
    text: Python 会报错并停止。
    reason: 你不理会返回值，Python 一声也不会吭。所以这种疏忽很难发现。
  - id: X and O would take turns, but no marks would appear.
    text: X 和 O 会轮流走，但棋子不会出现。
    reason: 很接近！可是 `player` 拿到的只有棋盘。如果棋盘一直不变，它的回答会变吗？
original: af1cb73ca6171b31
