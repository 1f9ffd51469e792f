from rules import actions, player, terminal, utility


def best_for(mark, values):
    if mark == "X":
        return max(values)
    return min(values)


# --- end of set-up ---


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
answer = quick_value(board)
print("This board is worth", answer)
