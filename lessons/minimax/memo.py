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


def board_key(board):
    cells = board[0] + board[1] + board[2]
    return "".join([cell or "." for cell in cells])


board = [
    [None, "O", "O"],
    [None, "X", None],
    ["X", None, "X"],
]
# --- end of set-up ---
memo = {}


def value(board):
    key = board_key(board)
    if key in memo:
        print("Seen before:", key)
        return memo[key]
    if terminal(board):
        memo[key] = utility(board)
    else:
        values = []
        for move in actions(board):
            values.append(value(result(board, move)))
        memo[key] = best_for(player(board), values)
    return memo[key]


answer = value(board)
print("This board is worth", answer)
