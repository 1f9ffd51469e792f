kind: function
title: Start a new game
function: init
task: |
  Write `init()`. It returns the state of a new game: a tuple of the status, which is `None`, and a random secret from 1 to 10.

  One call might return `(None, 8)`, and the next `(None, 3)`. **Check** starts 200 games and lists the different states that it gets.
hints:
  - You need two values. One is always the same, and one is picked afresh in each call.
  - "`randint(1, 10)` picks a secret. To return two values as a tuple, put a comma between them."
  - Inside the function, write `secret = randint(1, 10)`. Then return `None` and `secret`, in that order.
mistakes:
  quoted-none: '`"None"` in quotes is just a piece of text. For the value that means "nothing here", write `None` with no quotes.'
  swapped: Order matters in a tuple. The status comes first, and the secret second.
  eleven: Your secret can be 11. Unlike `range`, `randint` includes both of its ends.
  secret-only: You return only the secret. The state is a tuple of two values, the status and the secret.
explanation: |
  `run` will call this once, with `status, secret = init()`.
