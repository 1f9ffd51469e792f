def value(board):
    values = []
    for move in actions(board):
        values.append(value(result(board, move)))
    return best_for(player(board), values)
