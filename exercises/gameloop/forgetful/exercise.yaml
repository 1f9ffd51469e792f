kind: mend
title: The forgetful game
task: |
  A friend types a secret, and you get three guesses. After each one, the program should print the new status, such as `lower`. But it always prints `None`. Mend it.

  It uses the ordinary `update` from the last page, which is supplied for you.
views:
  - {show: machine, of: status, states: ["None", lower, higher, win, end]}
hints:
  - Step through it. Does `status` ever change?
  - "`update` works out the next state and returns it. What happens to that return value?"
  - Store both parts of it, by putting `status, secret =` in front of the call.
mistakes:
  one-name: "`update` returns a tuple of two values, and you have stored the whole tuple in `status`. Put two names on the left of the `=`."
  swapped: The names on the left are filled in order. `update` returns the status first and the secret second.
explanation: |
  Calling `update` only works out the next state. The `=` is what makes the game move on.
