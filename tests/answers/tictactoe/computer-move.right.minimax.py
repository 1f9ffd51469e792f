def worth(board):
    """A quicker win is worth more."""
    if terminal(board):
        return utility(board) * (len(actions(board)) + 1)
    scores = [worth(result(board, move)) for move in actions(board)]
    if player(board) == "X":
        return max(scores)
    return min(scores)


def computer_move(board):
    sign = 1 if player(board) == "X" else -1
    return max(actions(board), key=lambda move: sign * worth(result(board, move)))
