def player(board):
    if count_marks(board, "X") == count_marks(board, "O"):
        return "X"
    return "O"
