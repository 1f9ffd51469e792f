from rules import (
    actions,
    player,
    result,
    terminal,
    utility,
)


def value(board):
    if terminal(board):
        return utility(board)
    values = []
    for move in actions(board):
        values.append(value(result(board, move)))
    if player(board) == "X":
        return max(values)
    return min(values)


# --- end of set-up ---


def move_for_x(board):
    moves = actions(board)
    values = []
    for move in moves:
        values.append(value(result(board, move)))
    place = values.index(max(values))
    return moves[place]


board = [
    [None, None, "X"],
    ["X", None, "O"],
    ["O", "X", "O"],
]
i, j = move_for_x(board)
board[i][j] = "X"
print("X plays row", i, "column", j)
