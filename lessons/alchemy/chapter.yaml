title: Alchemy
summary: Mix elements to discover new ones, with a matrix of recipes and then a dictionary.
glossary:
  method: A function that belongs to a value and is called with a dot, such as `elements.index("fire")`.
  f-string: A string with `f` before its opening quote. Python replaces each `{...}` in it with the value of what is inside.
  matrix: A table of values in rows and columns. You find a cell by its row number and its column number.
  symmetric: The same when rows and columns are swapped. In a symmetric matrix, `table[a][b]` always equals `table[b][a]`.
  dictionary: A collection that stores each value under a key, so that you can look it up by that key. `{}` is an empty one.
  key: What you look a value up by in a dictionary. It can be a string, a number or a tuple, and each key appears only once.
  actor: In Pygame Zero, a picture with a place on the screen. Its `x` and `y` say where it is, and its `image` names the picture.
pages:
  - name: elements
    views:
      - {show: list, of: elements, pointers: [number]}
    exercises: [there-and-back]
  - name: discoveries
    start: name = "water"
    views:
      - {show: list, of: discoveries, labels: elements}
      - {show: list, of: elements, pointers: [number]}
    exercises: [is-discovered, add-discovery]
  - name: matrix
    views:
      - {show: matrix, of: recipes, labels: elements}
      - {show: list, of: elements, pointers: [a, b, made]}
    exercises: [which-cell, get-recipe]
  - name: table
    views:
      - {show: grid, of: slow}
      - {show: list, of: row}
      - {show: grid, of: quick}
    exercises: [empty-table]
  - name: mirror
    views:
      - {show: matrix, of: recipes, labels: elements}
    exercises: [add-recipe]
  - name: mixing
    start: try_mix("wind"
    views:
      - {show: matrix, of: recipes, labels: elements}
      - {show: list, of: discoveries, labels: elements}
    exercises: [mix]
  - name: typed-text
    typed: ["Water + FIRE"]
    views:
      - {show: list, of: text}
      - {show: list, of: parts}
    exercises: [parse-mix]
  - name: commands
    typed: [d, water+fire, x, d, water+fire, x]
    views:
      - {show: machine, of: command, states: [d, water+fire, x]}
    exercises: [command-loop]
  - name: bug-hunt
    typed: [fire+earth, all, fire+earth, x]
    start: end
    views:
      - {show: list, of: elements, pointers: [a, b]}
      - {show: matrix, of: recipes, labels: elements}
    exercises: [wet-lava]
  - name: dictionary
    start: add_recipe("water"
    views:
      - {show: dict, of: book}
      - {show: list, of: found}
    exercises: [either-way]
  - name: recipe-file
    start: with open
    views:
      - {show: plain, of: line}
      - {show: dict, of: book}
    exercises: [bad-line]
  - name: recap
    start: for a in
    views:
      - {show: matrix, of: recipes, labels: elements}
      - {show: dict, of: book}
    exercises: [big-world]
  - name: play
    program: game.py
    typed: [water+fire, "Fire + Water", lava+wind, wind+wind, d, x]
    start: command = input
    views:
      - {show: matrix, of: recipes, labels: elements}
      - {show: list, of: discoveries, labels: elements}
    exercises: [hint-machine]
  - name: workshop
    frames: 10
    clicks: ["2:41,338", "6:103,338"]
    views:
      - {show: list, of: found}
      - {show: object, of: "loose[0]"}
  - name: challenge
    program: file_game.py
    typed: [earth+fire, d, x]
    start: command = tidy
    views:
      - {show: dict, of: book}
      - {show: list, of: found}
    exercises: [reachable]
