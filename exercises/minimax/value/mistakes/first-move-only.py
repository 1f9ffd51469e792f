def value(board):
    if terminal(board):
        return utility(board)
    values = []
    for move in actions(board):
        values.append(value(result(board, move)))
        return best_for(player(board), values)
