def copy_board(board):
    new_board = board.copy()
    for i in range(3):
        new_board[i] = board[0].copy()
    return new_board
