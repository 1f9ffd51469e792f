def clever(field, row, column, direction):
    best = direction
    most = 0
    for way in range(4):
        r, c = ahead(row, column, way)
        if room(field, r, c, ENOUGH) > most:
            best = way
    return best
