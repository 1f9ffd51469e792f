kind: function
title: Write the rules
function: update
task: |
  Write `update(status, secret, guess)`. It returns the next state, a tuple of the new status and the same secret.

  | Call | Returns |
  |---|---|
  | `update(None, 5, 7)` | `("lower", 5)` |
  | `update(None, 5, 3)` | `("higher", 5)` |
  | `update(None, 5, 5)` | `("win", 5)` |
  | `update(None, 5, None)` | `("end", 5)` |

  The guess can be any whole number, or `None`. The old status makes no difference.
views:
  - {show: number-line, from: 1, to: 10, marks: [guess, secret]}
hints:
  - There are four outcomes, so you need four branches. Each one decides the new status.
  - Test `guess is None` first. Python cannot say whether `None` is lower than a number.
  - Start with `if guess is None:` and set `status = "end"`. Use `elif secret < guess:` for `"lower"`, and add the other two. Finish with `return status, secret`.
mistakes:
  backwards: Your clues are the wrong way round. `"lower"` means that the secret is lower than the guess.
  status-only: You return only the status. Return the whole state, as in `return status, secret`.
  none-too-late: You compare the guess with the secret while it may still be `None`. Test `guess is None` before anything else.
  zero-quits: A guess of 0 ends your game. `not guess` is true for 0 as well as for `None`, so test `guess is None`.
explanation: |
  Your function has no `input` and no `print`. That is why it could be tried so many times in a blink, with nobody typing.
