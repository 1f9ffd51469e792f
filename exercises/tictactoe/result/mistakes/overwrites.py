def result(board, move):
    i, j = move
    if i < 0 or i > 2 or j < 0 or j > 2:
        raise ValueError("that is off the board")
    new_board = copy_board(board)
    new_board[i][j] = player(board)
    return new_board
