def count_marks(board, mark):
    total = 0
    for i in range(3):
        for j in range(3):
            if board[i][j] == mark:
                total += 1
    return total
