def terminal(board):
    if winner(board) is not None:
        return True
    for row in board:
        if None in row:
            return False
    return True
