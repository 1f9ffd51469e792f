title: 你自己的对手
task: |
  编写 `computer_move(board)`。在还没结束的棋局里，它替该走的那一方返回一个走法。

  1. 如果有一步棋能立刻获胜，就走这一步。
  2. 如果没有，而对方恰好只有一个能获胜的格子，就堵住它。
  3. 其他情况下，任何空格子都行。这部分由你决定！

  通过之后，按**用我的函数玩**，试着打败它。然后教它破解你的招数。你能让它变得不可战胜吗？
explanation: 要打败这个玩家，就得用一步棋同时制造两个威胁。这叫作“双杀”。它能学会制造双杀，并提前识破你的双杀吗？
hints:
  - 在副本上逐个试一试 `actions(board)` 里的走法，再用 `winner` 看看副本的结果。
  - 要发现威胁，就改在副本里放对方的棋子。如果这样能赢，那就是要堵的格子。
  - 写一个辅助函数 `winning_move(board, mark)`，返回一个走法或 `None`。先替自己调用，再替对方调用。
mistakes:
  never-blocks: 你的玩家会抓住获胜的机会，却从不防守。也在每个空格子里试试对方的棋子吧。
  blocks-first: 你的玩家明明能赢，却去堵对方。赢了游戏就结束了，所以要先试自己的棋子。
  first-found: 不管是能赢还是该堵，你的玩家先碰到哪个就走哪个。要先看遍所有格子找获胜的机会，再去找威胁。
  no-fallback: 既不能赢、也不用堵的时候，你的函数返回了 `None`。这时它仍然得选一个空格子。
phrases:
  A move is a tuple, such as `(0, 2)`.: 走法是一个元组，比如 `(0, 2)`。
  That is not an empty cell of the board.: 那不是棋盘上的空格子。
  "{me} could win at `{best[0]}`.": "{me} 下在 `{best[0]}` 就能赢。"
  That lets {other} win at `{best[0]}`.: 这样走的话，{other} 下在 `{best[0]}` 就赢了。
original: 5ac9e937173abcdf
