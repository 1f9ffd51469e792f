def guess(board, depth):
    if terminal(board) or depth == 0:
        return utility(board)
    values = [guess(result(board, move), depth - 1) for move in actions(board)]
    return best_for(player(board), values)


def minimax(board):
    if terminal(board):
        return None
    if player(board) == "X":
        return max(actions(board), key=lambda move: guess(result(board, move), 2))
    return min(actions(board), key=lambda move: value(result(board, move)))
