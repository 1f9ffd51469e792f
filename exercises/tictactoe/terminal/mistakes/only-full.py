def terminal(board):
    for row in board:
        if None in row:
            return False
    return True
