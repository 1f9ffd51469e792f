def free_directions(field, row, column):
    free = []
    for direction in range(4):
        r, c = ahead(row, column, direction)
        if r < len(field) and c < len(field[0]):
            if field[r][c] == " ":
                free.append(direction)
    return free
