def is_free(field, row, column):
    if row < 0 or row >= len(field):
        return False
    if column < 0 or column >= len(field[1]):
        return False
    return field[row][column] == " "
