from rules import actions, result, terminal, utility

board = [
    [None, "O", None],
    ["X", "O", None],
    ["O", "X", "X"],
]
# --- end of set-up ---


def x_turn(board):
    if terminal(board):
        return utility(board)
    values = []
    for move in actions(board):
        values.append(o_turn(result(board, move)))
    return max(values)


def o_turn(board):
    if terminal(board):
        return utility(board)
    values = []
    for move in actions(board):
        values.append(x_turn(result(board, move)))
    return min(values)


answer = x_turn(board)
print("This board is worth", answer)
