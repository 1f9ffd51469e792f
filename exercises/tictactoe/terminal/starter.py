def terminal(board):
    return False


board = [
    ["X", "O", "X"],
    ["X", "O", "O"],
    ["O", "X", "X"],
]
print(terminal(board))
