def clever(field, row, column, direction):
    return max(range(4), key=lambda d: room(field, *ahead(row, column, d), 45))
