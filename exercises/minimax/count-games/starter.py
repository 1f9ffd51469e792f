def count_games(board):
    pass


board = [
    [None, None, None],
    ["O", "O", "X"],
    ["X", "O", "X"],
]
print(count_games(board))
