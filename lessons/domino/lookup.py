STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
field = [[" "] * 6 for _ in range(4)]
field[3][0] = "X"


def ahead(row, column, direction):
    down, across = STEPS[direction]
    return row + down, column + across


# --- end of set-up ---
LAYING = r"-\X/\|/XX/-\/X\|"

row = 3
column = 1
previous = 1

for current in [1, 0, 0, 1, 1, 2, 2]:
    code = previous * 4 + current
    field[row][column] = LAYING[code]
    row, column = ahead(row, column, current)
    previous = current
