def is_free(field, row, column):
    if row >= len(field) or column >= len(field[0]):
        return False
    return field[row][column] == " "
