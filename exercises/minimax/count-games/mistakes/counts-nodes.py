def count_games(board):
    if terminal(board):
        return 1
    games = 1
    for move in actions(board):
        games += count_games(result(board, move))
    return games
