def terminal(board):
    return winner(board) is not None
