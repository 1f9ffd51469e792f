def quick_value(board):
    if terminal(board):
        return utility(board)
    mark = player(board)
    values = []
    for i, j in actions(board):
        board[i][j] = mark
        board[i][j] = None
        values.append(quick_value(board))
    return best_for(mark, values)
