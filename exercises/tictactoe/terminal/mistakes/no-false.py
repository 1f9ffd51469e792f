def terminal(board):
    if winner(board) is not None:
        return True
    if len(actions(board)) == 0:
        return True
    return None
