def actions(board):
    moves = []
    return moves


board = [
    ["O", None, "X"],
    ["X", "X", None],
    ["O", "O", None],
]
print(actions(board))
