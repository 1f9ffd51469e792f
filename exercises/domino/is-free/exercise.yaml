kind: function
title: Is it free?
function: is_free
task: |
  Write `is_free(field, row, column)`. It returns `True` if that cell is on the field and holds a
  space, `" "`. Otherwise it returns `False`.

  The field can be any size. Take care: Python is happy with an index of -1, but your player should
  not be.
views:
  - {show: grid, of: field}
hints:
  - Check that the cell is on the field before you try to read it.
  - There are `len(field)` rows and `len(field[0])` columns. The last of each is one less than that.
  - Start with `if row < 0 or row >= len(field):` and return `False`. Do the same for the column. Then compare the cell with `" "`.
mistakes:
  negative: A negative index counts from the far end of a list, so your player slips through the top and left walls. Anything below 0 is off the field.
  one-too-far: An index equal to the length is already off the field. With 3 rows, the last one is row 2.
  square: The field need not be square. `len(field)` counts the rows, and `len(field[0])` counts the columns.
  no-edges: You read the cell without checking that it is on the field. Test the row and the column first.
