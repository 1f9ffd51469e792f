def player(board):
    return "X"


board = [
    ["X", None, None],
    [None, "O", None],
    [None, None, "X"],
]
print(player(board))
