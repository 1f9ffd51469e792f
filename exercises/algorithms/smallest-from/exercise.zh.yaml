title: 找出最小的
task: |
  请填空。`smallest_from(cards, start)` 从索引 `start` 起往后找，返回最小那张牌的**索引**。如果最小的不止一张，哪张都行。`start` 处一定有牌。

  `smallest_from([1, 8, 5, 3, 9], 1)` 是 3。
hints:
  - "`best` 存的是索引。还没看其他牌时，哪个索引是最好的？"
  - 要把 `i` 处的牌和 `best` 处的牌比较，而不是和 `best` 本身比较。
  - 这几个空依次是 `start`、`cards[best]` 和 `i`。
mistakes:
  from-zero: "`best` 从 0 开始，所以 `start` 之前的牌也可能被选中。那些牌已经排好了。"
  index-as-card: 你拿牌和 `best` 比较，可它是索引。应该和 `cards[best]` 比较。
  beats-first: 你把每张牌都和 `start` 处的牌比较。它得比目前最小的那张还小才行。
original: 0d992a6bcf97c076
