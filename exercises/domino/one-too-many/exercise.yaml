kind: choice
title: One pop too many
task: After three pops, `top` is 0. What does the fourth pop do?
options:
  - text: It stops the program with an `IndexError`.
    reason: That would be helpful! But work out the new `top`. Is that an index that Python refuses?
  - text: It hands back `None`.
    reason: No slot holds `None`. A pop only moves the pointer, so all three colours are still there.
  - text: It hands back `"blue"` again.
    right: true
    reason: "`top` becomes -1, and `slots[-1]` is the last slot. You get a stale value and no warning. A quiet bug like this is harder to find than an error."
  - text: It hands back `"red"` again.
    reason: That is in slot 0. But `pop` subtracts one before it reads, and nothing stops it at 0.
