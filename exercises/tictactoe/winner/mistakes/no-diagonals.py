def winner(board):
    for mark in ["X", "O"]:
        for n in range(3):
            if board[n] == [mark] * 3:
                return mark
            if [row[n] for row in board] == [mark] * 3:
                return mark
    return None
