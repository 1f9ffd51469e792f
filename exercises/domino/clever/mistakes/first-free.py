def clever(field, row, column, direction):
    for way in free_directions(field, row, column):
        return way
    return direction
