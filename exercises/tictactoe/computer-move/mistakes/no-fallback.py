def computer_move(board):
    if player(board) == "X":
        marks = ["X", "O"]
    else:
        marks = ["O", "X"]
    for mark in marks:
        for i, j in actions(board):
            trial = copy_board(board)
            trial[i][j] = mark
            if winner(trial) == mark:
                return (i, j)
    return None
