kind: function
title: Add a recipe
function: add_recipe
task: |
  Write `add_recipe(elements, recipes, first, second, product)`. The last three are names from `elements`.

  Store the product's index in `recipes`, so that the mix works in either order. It replaces any old recipe for that pair. Change the table you are given; there is no need to return anything.
views:
  - {show: matrix, of: recipes, labels: elements}
hints:
  - The table knows nothing about names. How many names do you need to turn into numbers?
  - Use `elements.index` three times. Two numbers pick a cell, and the third goes in it.
  - Write the product's number to `recipes[a][b]`, and again to its mirror, `recipes[b][a]`.
mistakes:
  one-way: The recipe works in only one order. Write the mirror cell too, with the row and the column swapped.
  stores-name: The cells should hold the product's index, but yours hold its name. Use `elements.index` on the product too.
  names-as-indices: Look at your square brackets. Each pair holds one number, as in `recipes[a][b]`. A name becomes a number with round brackets, as in `elements.index(first)`.
explanation: When both ingredients are the same, the cell is on the diagonal and is its own mirror. Writing it twice does no harm.
