def is_free(field, row, column):
    return field[row][column] == " "
