def value(board):
    pass


board = [
    [None, "O", None],
    ["X", "O", None],
    ["O", "X", "X"],
]
print(value(board))
