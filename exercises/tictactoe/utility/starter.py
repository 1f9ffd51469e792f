def utility(board):
    return 0


board = [
    ["O", "X", "X"],
    [None, "O", "X"],
    [None, None, "O"],
]
print(utility(board))
