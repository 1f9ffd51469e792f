def result(board, move):
    return board


board = [
    [None, None, None],
    [None, "X", None],
    [None, None, None],
]
print(result(board, (0, 2)))
print(board)
