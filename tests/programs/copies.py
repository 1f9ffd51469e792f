import copy

board = [["X", " "], [" ", "O"]]
shallow = copy.copy(board)
deep = copy.deepcopy(board)
board[0][1] = "O"
shallow.append([])
deep[1][0] = "X"
print(board, shallow, deep, sep="\n")
