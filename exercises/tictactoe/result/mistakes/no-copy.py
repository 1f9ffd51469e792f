def result(board, move):
    i, j = move
    board[i][j] = player(board)
    return board
