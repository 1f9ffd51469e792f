def quick_count(board, memo):
    key = board_key(board)
    if ____:
        return ____
    if terminal(board):
        return 1
    games = 0
    for move in actions(board):
        child = result(board, move)
        games += quick_count(child, ____)
    ____ = games
    return games
