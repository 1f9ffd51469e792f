def clever(field, row, column, direction):
    best = direction
    most = 0
    for way in free_directions(field, row, column):
        space = room(field, row, column, ENOUGH)
        if space > most:
            best = way
            most = space
    return best
