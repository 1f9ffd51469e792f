def minimax(board):
    if terminal(board):
        return None
    if player(board) == "O":
        return min(actions(board), key=lambda move: value(result(board, move)))
    best, best_move = -1, None
    for move in actions(board):
        score = value(result(board, move))
        if score > best:
            best, best_move = score, move
    return best_move
