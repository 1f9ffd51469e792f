def board_key(board):
    key = ""
    for j in range(3):
        for i in range(3):
            key += board[i][j] or "."
    return key
