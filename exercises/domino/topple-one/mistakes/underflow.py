def topple_one(field, trail):
    row, column, code = trail.pop()
    field[row][column] = FALLEN[code]
    return row, column
