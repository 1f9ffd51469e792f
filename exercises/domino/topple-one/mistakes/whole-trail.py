def topple_one(field, trail):
    if len(trail) == 0:
        return None
    while len(trail) > 0:
        row, column, code = trail.pop()
        field[row][column] = FALLEN[code]
    return row, column
