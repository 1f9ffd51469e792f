board = [
    ["X", None, "O"],
    [None, "X", None],
    [None, "X", "O"],
]

row = board[0]
print(row[2])

print(board[0][2])
print(board[2][1])
