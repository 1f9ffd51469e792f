def ahead(row, column, direction):
    return row, column


print(ahead(3, 5, 0))
