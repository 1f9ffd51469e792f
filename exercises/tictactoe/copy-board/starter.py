def copy_board(board):
    new_board = board.copy()
    for i in range(____):
        new_board[i] = ____
    return ____
