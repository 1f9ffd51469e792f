def quickest(board):
    if terminal(board):
        return None
    for move in actions(board):
        if winner(result(board, move)):
            return move
    return minimax(board)
