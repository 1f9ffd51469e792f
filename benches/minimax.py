"""Plain minimax with eight empty cells: many small calls and boards."""

LINES = [[(i, j) for j in range(3)] for i in range(3)] + [[(i, j) for i in range(3)] for j in range(3)]
LINES += [[(0, 0), (1, 1), (2, 2)], [(0, 2), (1, 1), (2, 0)]]


def winner(board):
    for (a, b), (c, d), (e, f) in LINES:
        if board[a][b] is not None and board[a][b] == board[c][d] == board[e][f]:
            return board[a][b]
    return None


def value(board, mark):
    won = winner(board)
    if won is not None:
        return 1 if won == "X" else -1
    scores = []
    for i in range(3):
        for j in range(3):
            if board[i][j] is None:
                after = [row[:] for row in board]
                after[i][j] = mark
                scores.append(value(after, "O" if mark == "X" else "X"))
    if not scores:
        return 0
    return max(scores) if mark == "X" else min(scores)


print(value([["X", None, None], [None, None, None], [None, None, None]], "O"))
