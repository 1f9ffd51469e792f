def computer_move(board):
    for i, j in actions(board):
        for mark in ["X", "O"]:
            trial = copy_board(board)
            trial[i][j] = mark
            if winner(trial) == mark:
                return (i, j)
    return actions(board)[0]
