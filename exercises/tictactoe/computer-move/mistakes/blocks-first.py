def computer_move(board):
    if player(board) == "X":
        marks = ["O", "X"]
    else:
        marks = ["X", "O"]
    for mark in marks:
        for i, j in actions(board):
            trial = copy_board(board)
            trial[i][j] = mark
            if winner(trial) == mark:
                return (i, j)
    return actions(board)[0]
