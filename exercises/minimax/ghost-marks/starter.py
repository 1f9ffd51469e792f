def quick_value(board):
    if terminal(board):
        return utility(board)
    mark = player(board)
    values = []
    for i, j in actions(board):
        board[i][j] = mark
        values.append(quick_value(board))
    board[i][j] = None
    return best_for(mark, values)


board = [
    [None, "O", None],
    ["X", "O", None],
    ["O", "X", "X"],
]
print(quick_value(board))
