title: 用备忘表来数
task: |
  备忘表也能让数盘数变快。请给 `quick_count(board, memo)` 填空。

  如果局面已经在 `memo` 里，就相信里面的答案。如果不在，就算出来并存进去。这一次，表是作为参数传入的，所有调用都必须共用它。
hints:
  - 这些空要做四件事：查表、用表里的答案作答、把表传下去、往表里写。
  - 表的键是字符串，所以要找的是 `key`，而不是 `board`。
  - 判断 `key in memo`，并返回 `memo[key]`。把 `memo` 传给递归调用。把 `games` 存入 `memo[key]`。
mistakes:
  new-table: 每次调用拿到的都是一张新的空表，记下的东西全被扔掉了。请把 `memo` 本身传下去。
  board-as-key: 棋盘是列表，而列表不能当字典的键。请用 `key` 里的字符串。
  returns-table: 你返回了整张表。只要返回这个局面的那条记录。
phrases:
  It should also hold the board `{key}`.: 表里还应该有局面 `{key}`。
  The entry for `{key}` should be {games}.: "`{key}` 对应的值应该是 {games}。"
  "The entry `{key}: {games}` is not a board's key with its number of games.": "记录 `{key}: {games}` 并不是某个局面的键和它的盘数。"
original: 1e7e03b7c765368b
