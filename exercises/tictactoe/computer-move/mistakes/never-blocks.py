def computer_move(board):
    for move in actions(board):
        if winner(result(board, move)) is not None:
            return move
    return actions(board)[0]
