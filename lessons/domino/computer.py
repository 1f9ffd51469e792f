from random import choice, randint

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
field = [[" "] * 7 for _ in range(5)]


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
row = 2
column = 3
field[row][column] = "X"
direction = 1
run = 0
moves = 0

while True:
    free = free_directions(field, row, column)
    if len(free) == 0:
        break
    if run == 0 or direction not in free:
        direction = choice(free)
        run = randint(1, 10)
    row, column = ahead(row, column, direction)
    run -= 1
    moves += 1
    field[row][column] = str(moves)

print("Crashed after", moves, "moves")
