kind: function
title: What do they make?
function: get_recipe
task: |
  Write `get_recipe(elements, recipes, first, second)`. It returns the **name** of what the two elements make, or `None` if there is no recipe.

  `first` and `second` are names, and both are in `elements`. Your function should work for any table, not only ours.
views:
  - {show: matrix, of: recipes, labels: elements}
hints:
  - Follow the three stages. Names to numbers, read the cell, number to name.
  - The cell may hold `None`, and `elements[None]` is an error. Test for it before the last stage.
  - Set `made = recipes[a][b]`. If `made is None`, return `None`. Otherwise return `elements[made]`.
mistakes:
  returns-index: That is the number in the cell. Look it up in `elements` to get the name.
  empty-cell: An empty cell holds `None`, which cannot be used as an index. Test for it before you look up the name.
  zero-is-false: Your function loses the product whose index is 0. Python counts 0 as false, just like `None`. Test with `is None` to tell them apart.
explanation: One look-up answers the question, however many recipes there are.
