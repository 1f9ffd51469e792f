def winner(board):
    for cells in LINES:
        a, b, c = [board[i][j] for i, j in cells]
        if a is not None and a == b == c:
            return a
        else:
            return None
