from rules import (
    actions,
    player,
    result,
    terminal,
    utility,
    winner,
)


def best_for(mark, values):
    if mark == "X":
        return max(values)
    return min(values)


def value(board):
    if terminal(board):
        return utility(board)
    values = []
    for move in actions(board):
        values.append(value(result(board, move)))
    return best_for(player(board), values)


def minimax(board):
    moves = actions(board)
    values = [value(result(board, move)) for move in moves]
    best = best_for(player(board), values)
    return moves[values.index(best)]


# --- end of set-up ---

board = [
    [None, "O", "X"],
    [None, None, "O"],
    ["X", "X", "O"],
]
while not terminal(board):
    mark = player(board)
    i, j = minimax(board)
    board[i][j] = mark
    print(mark, "plays row", i, "column", j)
print(winner(board), "wins")
