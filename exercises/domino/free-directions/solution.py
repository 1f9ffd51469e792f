def free_directions(field, row, column):
    free = []
    for direction in range(4):
        r, c = ahead(row, column, direction)
        if is_free(field, r, c):
            free.append(direction)
    return free
