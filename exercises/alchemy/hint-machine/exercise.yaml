kind: program
title: The hint machine
task: |
  Use the matrix backwards. Ask for one name, forgiving spaces and capitals. Print every mix that makes it, one to a line, like `fire+earth`.

  Print each mix once, with the element that comes earlier in `elements` first. Go through the rows from the top.

  If nothing makes it, or it is not an element, print `No recipe`. This world has two extra recipes.
views:
  - {show: matrix, of: recipes, labels: elements}
hints:
  - Turn the name into its number, if it has one. Then search the matrix for cells that hold that number.
  - Use two loops. Start the inner one at `a`, as on the recap page, and you will skip the mirror cells.
  - When `recipes[a][b]` is the number you want, print `f"{elements[a]}+{elements[b]}"` and add 1 to a count. After both loops, print `No recipe` if the count is 0.
mistakes:
  both-halves: Each mix appears twice, because you search both halves of the mirror. Start the inner loop at `a`.
  skips-diagonal: You miss `steam+steam`, which uses the same element twice. Go through every row. Its cell is on the diagonal, so the inner loop must start at `a`, not `a + 1`.
  unknown-name: "`index` crashes on a name that is not an element. Check with `in` first."
  untidy-name: Spaces or capitals stop the name being found. Use `strip` and `lower` on what was typed.
explanation: Going forwards takes one look-up, but going backwards takes a search. A structure makes some questions quick and others slow.
