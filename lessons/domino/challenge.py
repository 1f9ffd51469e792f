STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
field = [
    list("  |   "),
    list("   /  "),
    list(" -  | "),
    list("  | | "),
]


def ahead(row, column, direction):
    down, across = STEPS[direction]
    return row + down, column + across


def free_directions(field, row, column):
    free = []
    for direction in range(4):
        r, c = ahead(row, column, direction)
        if 0 <= r < len(field) and 0 <= c < len(field[r]):
            if field[r][c] == " ":
                free.append(direction)
    return free


# --- end of set-up ---
field[0][0] = "."
to_visit = [(0, 0)]
count = 0

while len(to_visit) > 0:
    row, column = to_visit.pop()
    count += 1
    for direction in free_directions(field, row, column):
        r, c = ahead(row, column, direction)
        field[r][c] = "."
        to_visit.append((r, c))

print("Room:", count)
