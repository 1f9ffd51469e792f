def guess(board, depth):
    if terminal(board) or depth == 0:
        return utility(board)
    values = [guess(result(board, move), depth - 1) for move in actions(board)]
    return best_for(player(board), values)


def quickest(board):
    if terminal(board):
        return None
    moves = actions(board)
    for move in moves:
        if winner(result(board, move)):
            return move
    values = [guess(result(board, move), 2) for move in moves]
    return moves[values.index(best_for(player(board), values))]
