from rules import actions, result, terminal, utility

board = [
    [None, "O", "X"],
    ["X", "O", None],
    ["O", "X", "X"],
]
# --- end of set-up ---


def ending(board):
    if not terminal(board):
        last_move = actions(board)[0]
        board = result(board, last_move)
    return utility(board)


def choice_for_o(board):
    values = []
    for move in actions(board):
        values.append(ending(result(board, move)))
    print("X is hoping for", max(values))
    return min(values)


chosen = choice_for_o(board)
print("O picks", chosen)
