kind: function
title: Tell the player
function: render
task: |
  Write `render(status, secret)`. It prints one line and returns nothing. Here are the lines when the secret is 5.

  | Status | Prints |
  |---|---|
  | `None` | `I am thinking of a number from 1 to 10.` |
  | `"lower"` | `My number is lower.` |
  | `"higher"` | `My number is higher.` |
  | `"win"` | `You win! It was 5` |
  | `"end"` | `Goodbye! It was 5` |

  For any other status, it raises a `ValueError`.
hints:
  - It has the same shape as `show_face`, with five branches and then an `else`.
  - '`print("It was", secret)` prints the words, a space and the number.'
  - Add an `elif` for each of `"higher"`, `"win"` and `"end"`. Under `else:`, write `raise ValueError("Unknown status")`.
mistakes:
  stays-quiet: An unknown status slips through unnoticed. Finish with an `else` that uses `raise`. Printing a warning is not enough.
  always-five: Your function says 5 whatever the secret is. Print the variable `secret`.
  returns-text: You return the words, so the player never sees them. Showing is this function's job, so use `print`.
  quoted-none: '`"None"` in quotes is text, and is not the same as `None`. Test `status is None`.'
explanation: |
  The player's whole view of the game is now in one place. You could translate it without touching a rule.
