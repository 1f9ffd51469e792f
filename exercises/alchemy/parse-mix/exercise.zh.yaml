title: 两个干净的名字
task: |
  编写 `parse_mix(text)`。它返回由两个名字组成的元组，名字要全部小写，前后没有空格。比如 `" Water + FIRE"` 会得到 `("water", "fire")`。

  文本里必须恰好有一个 `+`，而且两边都有名字，否则返回 `None`。名字中间的空格要保留，比如 `hot spring` 里的。
explanation: 输入一进门，就一次整理干净。游戏的其他部分再也不用操心空格和大小写了。
hints:
  - 把文本变成小写，再在 `+` 处拆开。正确的混合命令应该有几段？
  - 如果 `len(parts)` 不是 2，就返回 `None`。然后分别去掉每一段两端的空格。
  - 去掉空格后，缺少的名字就是 `""`。只要有一个是空的，就返回 `None`，否则返回 `(first, second)`。
mistakes:
  strips-whole-text: "`+` 旁边的空格还在。`strip` 只清理字符串的两端，所以要先拆分，再清理每一段。"
  keeps-capitals: 大写字母还在。请用 `lower()`，并存下它返回的新字符串。它不会修改旧的字符串。
  empty-name: 就算 `+` 旁边什么也没有，也照样会拆成两段。去掉空格后，检查一下两段都不是 `""`。
  extra-pieces: 三个名字不算一次混合。请检查是不是恰好有两段。
  removes-all-spaces: 你把名字中间的空格也去掉了。`strip` 只去掉两端的空格。
  returns-list: 名字都对，但它们被放在了列表里。请返回元组 `(first, second)`。
original: 54d0977c98187a83
