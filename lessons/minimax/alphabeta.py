from rules import (
    actions,
    player,
    result,
    terminal,
    utility,
)


def narrow(mark, score, alpha, beta):
    if mark == "X":
        return max(alpha, score), beta
    return alpha, min(beta, score)


board = [
    [None, None, "X"],
    ["X", "O", "O"],
    ["O", None, "X"],
]
# --- end of set-up ---


def search(board, alpha, beta):
    if terminal(board):
        return utility(board)
    mark = player(board)
    moves = actions(board)
    for move in moves:
        child = result(board, move)
        score = search(child, alpha, beta)
        alpha, beta = narrow(mark, score, alpha, beta)
        if alpha >= beta:
            break
    if mark == "X":
        return alpha
    return beta


answer = search(board, -1, 1)
print("This board is worth", answer)
