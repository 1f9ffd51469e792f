kind: predict-output
title: Three names, how many orcs?
task: What does this program print?
hints:
  - Only calling `Orc(...)` makes a new object. Count those calls.
  - "`boss = grub` makes no new orc. It is an alias, just as it would be for a list."
wrong:
  "12 10 15": "`boss` and `grub` are two names for one object, so both moves change the same `x`."
  "12 10 17": "`boss = grub` does not copy the orc. Moving `boss` moves `grub` too."
  "17 17 17": "`snag` came from its own call to `Orc`, so it has an `x` of its own."
explanation: |
  There are two orcs. `grub` and `boss` both refer to the first, which moves twice. `snag` has its own `x`.
