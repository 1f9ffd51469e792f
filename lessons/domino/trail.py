field = [[" "] * 7 for _ in range(5)]
# --- end of set-up ---
# 0 is up, 1 is right, 2 is down, 3 is left.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

row = 3
column = 0
field[row][column] = "X"

for direction in [1, 1, 0, 0, 1, 1, 1, 2]:
    down, across = STEPS[direction]
    row += down
    column += across
    if direction == 1 or direction == 3:
        field[row][column] = "|"
    else:
        field[row][column] = "-"
