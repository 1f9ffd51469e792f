kind: choice
title: A thousand elements
task: Your game grows to 1,000 elements and 2,000 recipes. The dictionary stores each recipe both ways round. How do the two versions compare?
options:
  - text: The matrix has 2,000 cells, and the dictionary has 4,000 keys.
    reason: A matrix has a cell for every pair of elements, whether or not the pair has a recipe.
  - text: The matrix has 1,000,000 cells, and the dictionary has 1,000,000 keys.
    reason: A dictionary holds only the keys you put in it. A pair with no recipe takes no room.
  - text: The matrix has 1,000,000 cells, and the dictionary has 4,000 keys.
    right: true
    reason: There are 1,000 rows of 1,000 cells, nearly all `None`. The dictionary has two keys for each recipe.
  - text: The matrix has 500,000 cells, and the dictionary has 4,000 keys.
    reason: One half of a symmetric matrix repeats the other, but our nested list still stores both halves.
explanation: A matrix is a good fit when most pairs have a value, like the distances between towns. A dictionary is better when few do.
