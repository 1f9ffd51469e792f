def timed_value(board):
    if terminal(board):
        return utility(board) * (len(actions(board)) + 1)
    values = []
    for move in actions(board):
        values.append(timed_value(result(board, move)))
    return best_for(player(board), values)


def quickest(board):
    if terminal(board):
        return None
    moves = actions(board)
    values = []
    for move in moves:
        values.append(timed_value(result(board, move)))
    best = best_for(player(board), values)
    return moves[values.index(best)]
