def count_games(board):
    if terminal(board):
        return 1
    for move in actions(board):
        return count_games(result(board, move))
