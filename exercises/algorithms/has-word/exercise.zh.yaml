title: 只看一个桶
task: |
  编写 `has_word(buckets, word)`。如果单词在它该在的桶里，就返回 `True`，否则返回 `False`。只看那一个桶，不要改动任何东西。

  `hash_of` 可以直接调用，不用再写一遍。桶至少有一个，但不一定是五个。
explanation: 只要桶足够多，每个桶里就只有一两个单词。所以在一百万个单词里查找，并不比在十个里查找慢多少。
hints:
  - 存放单词时是怎么算的，现在就怎么算。
  - 哈希值可能比最后一个索引大得多。取它除以桶数的余数。
  - 槽位是 `hash_of(word) % len(buckets)`。用 `in` 判断 `word` 在不在那个桶里，并返回结果。
mistakes:
  every-bucket: 你把每个桶都找了一遍，所以找到了一个故意放错桶的单词。让哈希值来选定一个桶。
  always-five: 桶不一定是五个。请除以 `len(buckets)`。
  any-word: 落进那个桶的可能是别的单词。要确认里面有的正是这个单词。
original: 44eb33aa4d173683
