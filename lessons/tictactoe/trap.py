row = ["X", None, None]
same_row = row
same_row[1] = "O"
print(row)

board = [[None] * 3] * 3
board[0][0] = "X"
print(board)
