def count_marks(board, mark):
    for i in range(3):
        total = 0
        for j in range(3):
            if board[i][j] == mark:
                total += 1
    return total
