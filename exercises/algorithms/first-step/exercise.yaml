kind: predict-value
title: The first step
task: |
  The orc is at `(2, 1)`, and the hero is at `(2, 4)`. Which tile does the orc step to first? Type it as `(row, column)`.
at: end
value: path[1]
hints:
  - Trace the way with a finger. The orc cannot cross a 9, or move diagonally.
wrong:
  "(2, 2)": That looks nearer to the hero, but it is a dead end.
  "(1, 1)": That tile holds a 9, so it is a wall.
  "(0, 2)": Give the row first, and then the column.
explanation: |
  The orc begins by walking away from the hero. An orc that only tries to get closer would never find this path.
