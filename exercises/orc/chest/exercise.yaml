kind: gaps
title: A treasure chest
function: Chest
task: |
  Fill the gaps. `Chest(3)` makes a chest whose field `gems` is 3. Its method `add` puts more gems
  in. Its method `is_empty` returns `True` if it holds none, and `False` otherwise.
hints:
  - A plain variable vanishes when its method ends. A field stays with the object.
  - Inside a method, the chest is called `self`. Its field is `self.gems`.
  - The first gap is `self.gems`. In `add`, that same field grows by `extra`.
mistakes:
  no-self: Your chest has no field called `gems`. Store the number in `self.gems`. A plain variable vanishes when `__init__` ends.
  shared: "`Chest.gems` belongs to the class, so every chest shares one number. `self.gems` gives each its own."
  doubles: "`add` should put in `extra` gems, the number that it was given."
explanation: |
  One class made two chests, and `self` told each method which of them to work on.
