def board_key(board):
    pass


board = [
    [None, None, "X"],
    [None, "O", None],
    [None, None, None],
]
print(board_key(board))
