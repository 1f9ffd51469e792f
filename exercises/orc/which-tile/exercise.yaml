kind: predict-value
title: From pixel to cell
task: |
  One picture is drawn with its top-left corner 64 pixels across and 32 pixels down.
  Click the cell of `terrain` that chooses it.
at: tile = terrain[y][x] @9
cell: read
of: terrain
hints:
  - Each tile is 32 pixels. How many whole tiles fit into 64? And into 32?
  - Across gives the column and down gives the row. Both count from 0.
wrong:
  "2, 1": That is 32 across and 64 down. The distance down chooses the row.
  "0, 1": Count from 0. The first column begins at pixel 0, the next at 32, the next at 64.
explanation: |
  64 across is column 2, and 32 down is row 1. So the cell is `terrain[1][2]`, the long grass.
