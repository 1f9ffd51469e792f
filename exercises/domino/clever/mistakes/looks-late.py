def clever(field, row, column, direction):
    if direction in free_directions(field, row, column):
        return direction
    best = direction
    most = 0
    for way in range(4):
        r, c = ahead(row, column, way)
        space = room(field, r, c, ENOUGH)
        if space > most:
            best = way
            most = space
    return best
