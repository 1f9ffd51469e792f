def minimax(board):
    if terminal(board):
        return None
    moves = actions(board)
    values = []
    for move in moves:
        values.append(value(result(board, move)))
    best = best_for(player(board), values)
    return best
