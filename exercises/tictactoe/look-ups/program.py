board = [
    ["O", "X", None],
    [None, None, "O"],
    ["X", "X", "O"],
]
print(board[0][1])
print(board[1][0])
print(board[2][1])
print(board[1][2])
