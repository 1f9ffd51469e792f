def minimax(board):
    pass


board = [
    [None, None, "X"],
    ["X", None, "O"],
    ["O", "X", "O"],
]
print(minimax(board))
