def utility(board):
    if winner(board) == "X":
        return 1
    if winner(board) == "O":
        return -1
    return None
