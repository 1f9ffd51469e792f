def utility(board):
    mark = winner(board)
    if mark == "X":
        return 1
    if mark == "O":
        return -1
    return 0
