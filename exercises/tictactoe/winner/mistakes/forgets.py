def winner(board):
    found = None
    for cells in LINES:
        a, b, c = [board[i][j] for i, j in cells]
        if a == b == c:
            found = a
    return found
