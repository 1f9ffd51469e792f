def free_directions(field, row, column):
    free = []
    for direction in range(4):
        row, column = ahead(row, column, direction)
        if is_free(field, row, column):
            free.append(direction)
    return free
