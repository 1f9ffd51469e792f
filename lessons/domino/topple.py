STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
LAYING = r"-\X/\|/XX/-\/X\|"
field = [[" "] * 5 for _ in range(4)]
field[3][0] = "X"


def ahead(row, column, direction):
    down, across = STEPS[direction]
    return row + down, column + across


# --- end of set-up ---
FALLEN = r"|/X\/-\XX\|/\X/-"

trail = []
row = 3
column = 1
previous = 1

for current in [1, 0, 0, 1, 1, 2]:
    code = previous * 4 + current
    field[row][column] = LAYING[code]
    trail.append((row, column, code))
    row, column = ahead(row, column, current)
    previous = current

# Crash!
while len(trail) > 0:
    row, column, code = trail.pop()
    field[row][column] = FALLEN[code]
