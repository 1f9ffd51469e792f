def quickest(board):
    return minimax(board)
