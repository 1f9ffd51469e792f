# ruff: noqa: F841
FALLEN = r"|/X\/-\XX\|/\X/-"
field = [[" "] * 4 for _ in range(3)]
trail = []


# --- end of set-up ---
def lay_row(field, trail, row):
    field[row][0] = "X"
    for column in range(1, 4):
        field[row][column] = "|"
        trail.append((row, column, 5))


def clear_away(field, trail):
    for row in range(len(field)):
        for column in range(len(field[row])):
            field[row][column] = " "
    trail = []


def topple(field, trail):
    while len(trail) > 0:
        row, column, code = trail.pop()
        field[row][column] = FALLEN[code]


lay_row(field, trail, 0)  # Round one: Black wins.
clear_away(field, trail)
lay_row(field, trail, 2)  # Round two: Black crashes.
topple(field, trail)
