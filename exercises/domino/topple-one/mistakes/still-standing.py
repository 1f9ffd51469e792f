def topple_one(field, trail):
    if len(trail) == 0:
        return None
    row, column, code = trail.pop()
    field[row][column] = LAYING[code]
    return row, column
