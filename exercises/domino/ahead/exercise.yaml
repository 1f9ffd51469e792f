kind: function
title: The cell ahead
function: ahead
task: |
  Write `ahead(row, column, direction)`. It returns the next cell in that direction, as a tuple
  `(row, column)`. For example, `ahead(3, 5, 0)` is `(2, 5)`.

  `STEPS` is there for you to use. Do not worry about the edge of the field yet.
hints:
  - "`STEPS[direction]` is a pair: how the row changes, and how the column changes."
  - Unpack the pair with `down, across = STEPS[direction]`.
  - Return two values with a comma between them. The first is `row + down`.
mistakes:
  step-only: That is the step itself. Add it to `row` and `column` to find where the step lands.
  swapped: Your row and column steps are swapped. Going up or down changes the row, which comes first.
  upside-down: Up and down are the wrong way round. Row 0 is at the top, so going up makes the row smaller.
  joined: Using `+` on two tuples joins them end to end. Unpack the step, and add each number separately.
explanation: Later exercises in this chapter can call `ahead` without writing it again.
