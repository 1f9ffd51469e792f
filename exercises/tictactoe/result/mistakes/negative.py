def result(board, move):
    i, j = move
    if board[i][j] is not None:
        raise ValueError("that cell is taken")
    new_board = copy_board(board)
    new_board[i][j] = player(board)
    return new_board
