kind: function
title: Mix them
function: mix
task: |
  Write `mix(elements, recipes, discoveries, first, second)`. It returns one of four tuples:

  - `("missing", name)` if the player does not have that ingredient. Check `first` before `second`.
  - `("nothing", None)` if there is no recipe.
  - `("known", product)` if they have the product already.
  - `("new", product)` otherwise. Add it to `discoveries` too.

  `name` and `product` are names, not numbers. You can call `is_discovered`, `get_recipe` and `add_discovery` without writing them again.
views:
  - {show: matrix, of: recipes, labels: elements}
  - {show: list, of: discoveries, labels: elements}
hints:
  - Take the four cases in the order of the list. Return as soon as one fits.
  - Call `is_discovered(elements, discoveries, first)`, then the same for `second`. Only then is it safe to call `get_recipe`.
  - Set `product = get_recipe(elements, recipes, first, second)`. Test it for `None`, then with `is_discovered`. If it gets past both, call `add_discovery` and return `("new", product)`.
mistakes:
  never-adds: You report a new element, but the player never gets it. Call `add_discovery` before you return.
  adds-too-soon: Nothing is ever new, because you add the product before asking whether it is known. Ask first, then add.
  first-only: You check the first ingredient, but the player needs to have the second one too.
  looks-up-too-soon: A name such as `"cheese"` crashes the look-up. Check both ingredients with `is_discovered` before you look for a recipe.
  name-in-numbers: Nothing is ever known. `product` is a name and `discoveries` holds numbers, so use `is_discovered` to ask.
explanation: Your three small functions did all the work with indices. `mix` reads almost like the rules of the game.
