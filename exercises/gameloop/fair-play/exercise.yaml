kind: mend
title: Make it play fair
function: update
task: |
  This piece of the game has the bug that you just hunted, and a second one as well. Mend the one you know, then press **Check**. **Step through this case** will help you to catch the other.
views:
  - {show: number-line, from: 1, to: 10, marks: [guess, secret]}
hints:
  - The secret should be the same after every turn. Read the second value of each `return`.
  - Now try a guess that is exactly right. Which `return` does it reach?
  - The `"lower"` line should return `secret`. And `<=` is true when two numbers are equal, so use `<`.
mistakes:
  cannot-win: The secret stays put now. But nobody can win! Step through a guess that is exactly right.
  still-cheats: The player can win now, but a guess that is too high still becomes the new secret. Look at what the `"lower"` line returns.
explanation: |
  One wrong word and one extra `=`. Neither caused a crash, and both left a trail that you could follow backwards.
