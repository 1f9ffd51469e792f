def quick_count(board, memo):
    key = board_key(board)
    if key in memo:
        return memo[key]
    if terminal(board):
        memo[key] = 1
        return 1
    games = 0
    for move in actions(board):
        child = result(board, move)
        games += quick_count(child, memo)
    memo[key] = games
    return games
