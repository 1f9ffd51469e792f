def result(board, move):
    if move not in actions(board):
        raise ValueError("that move is not allowed")
    i, j = move
    new_board = copy_board(board)
    new_board[i][j] = player(board)
    return new_board
