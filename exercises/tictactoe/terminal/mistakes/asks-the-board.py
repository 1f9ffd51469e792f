def terminal(board):
    return winner(board) is not None or None not in board
