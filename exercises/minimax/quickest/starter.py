def quickest(board):
    pass


board = [
    [None, "O", "X"],
    [None, None, "O"],
    ["X", "X", "O"],
]
print(quickest(board))
