def winner(board):
    for cells in LINES:
        marks = [board[i][j] for i, j in cells]
        if marks == ["X", "X", "X"]:
            return "X"
    return None
