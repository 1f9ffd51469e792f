def free_directions(field, row, column):
    for direction in range(4):
        r, c = ahead(row, column, direction)
        if is_free(field, r, c):
            return [direction]
    return []
