def is_free(field, row, column):
    return True


field = [
    ["X", "|", " "],
    [" ", " ", " "],
]
print(is_free(field, 0, 1))
