kind: gaps
title: Either way round
function: find_product
task: |
  There is another way to make order not matter: store each recipe **once**, and try both orders when you look.

  Fill the gaps. `find_product` returns the product's name, or `None` if neither order is a key of `book`.
views:
  - {show: dict, of: book}
hints:
  - Each `if` checks for a key, and the line below it reads that same key.
  - A key is a whole tuple of two names, in round brackets.
  - The first test is `(first, second) in book`. The second look-up needs `(second, first)`. With no recipe, return `None`.
mistakes:
  half-a-key: "`in` looks only at whole keys, and a single name is not one. Ask about the whole tuple."
  wrong-key: You found the swapped key, but then read a different one, which is not there. Read the key that you tested.
  list-key: A list cannot be a key. Use round brackets to make a tuple.
explanation: This book is half the size, but may need two look-ups. Trading space for time is a choice that programmers often make.
