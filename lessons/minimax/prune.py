from rules import (
    actions,
    player,
    result,
    terminal,
    utility,
)


def best_for(mark, values):
    if mark == "X":
        return max(values)
    return min(values)


board = [
    [None, "O", "X"],
    ["X", None, "O"],
    [None, "O", "X"],
]
# --- end of set-up ---
WIN = {"X": 1, "O": -1}


def value(board):
    if terminal(board):
        return utility(board)
    mark = player(board)
    moves = actions(board)
    values = []
    for move in moves:
        score = value(result(board, move))
        values.append(score)
        if score == WIN[mark]:
            break
    return best_for(mark, values)


answer = value(board)
print("This board is worth", answer)
