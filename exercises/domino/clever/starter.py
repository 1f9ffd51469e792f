def clever(field, row, column, direction):
    return direction


field = [
    [" ", " ", "|", " "],
    [" ", " ", "O", " "],
    [" ", " ", "-", "/"],
]
print(clever(field, 1, 2, 0))
