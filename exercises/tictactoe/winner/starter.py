def winner(board):
    return None


board = [
    [None, None, None],
    ["O", "O", None],
    ["X", "X", "X"],
]
print(winner(board))
