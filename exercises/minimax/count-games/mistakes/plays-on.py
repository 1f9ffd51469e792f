def count_games(board):
    if len(actions(board)) == 0:
        return 1
    games = 0
    for move in actions(board):
        games += count_games(result(board, move))
    return games
