def topple_one(field, trail):
    if len(trail) == 0:
        return None
    row, column, code = trail.pop(0)
    field[row][column] = FALLEN[code]
    return row, column
