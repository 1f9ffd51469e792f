def clever(field, row, column, direction):
    most = 0
    for way in range(4):
        r, c = ahead(row, column, way)
        most = max(most, room(field, r, c, ENOUGH))
    return most
