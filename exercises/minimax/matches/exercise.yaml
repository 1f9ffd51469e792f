kind: program
title: The last match
task: |
  Two players share a pile of matches. On your turn you take 1, 3 or 4 of them, but never more than there are. Whoever takes the last match wins.

  Write a program that reads the size of the pile, from 1 to 20. It prints `win` if the player who starts can force a win, and `lose` if not.

  A pile of 2 gives `lose`: you have to take 1, and the other player takes the last.
views:
  - {show: calls}
hints:
  - Start with the base case. If it is your turn and the pile is empty, who took the last match?
  - You can win if any one of your moves leaves a pile from which the other player *cannot* win.
  - Loop over `[1, 3, 4]`. If `take <= pile and not can_win(pile - take)`, return `True`. After the loop, return `False`.
mistakes:
  same-player: After your move it is the other player's turn. `can_win(pile - take)` says whether *they* win, so you want it to be `False`.
  last-match-loses: You play as if taking the last match loses. A player may take all that are left. If the pile is empty on your turn, the other player took the last match, and you have lost.
  first-move-only: You make up your mind after trying one move. Return `False` only after the loop, when every move has failed.
explanation: |
  That was minimax, with `True` and `False` for values. Returning at the first winning move was pruning.
