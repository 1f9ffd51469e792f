def utility(board):
    if winner(board) == "X":
        return 1
    return -1
