import copy


def result(board, move):
    i, j = move
    if not (0 <= i < 3 and 0 <= j < 3) or board[i][j] is not None:
        raise ValueError("not a free cell")
    after = copy.deepcopy(board)
    after[i][j] = player(board)  # noqa: F821
    return after
