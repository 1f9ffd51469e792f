kind: predict-value
title: What is it worth?
task: |
  Before you step, try each of X's three moves in your head, with O's best reply. What will `answer` be at the end: 1, 0 or -1?
at: end
value: answer
wrong:
  "1": X can win only if O makes a mistake. After each of X's moves, look for the reply that O likes best.
  "-1": O does threaten to win on a diagonal. But X moves first, and need not allow it.
hints:
  - O already has two marks on one diagonal. What must X do about that?
  - After X takes the top right corner, X has a threat too. Can O stop it?
explanation: |
  X's three moves are worth -1, 0 and -1. X takes the highest, and blocks.
