def result(board, move):
    i, j = move
    new_board = copy_board(board)
    new_board[i][j] = player(board)
    return new_board
