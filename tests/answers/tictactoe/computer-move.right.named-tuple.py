from collections import namedtuple

Move = namedtuple("Move", "row column")


def winning_move(board, mark):
    for i, j in actions(board):
        trial = copy_board(board)
        trial[i][j] = mark
        if winner(trial) == mark:
            return Move(i, j)
    return None


def computer_move(board):
    if player(board) == "X":
        marks = ["X", "O"]
    else:
        marks = ["O", "X"]
    for mark in marks:
        move = winning_move(board, mark)
        if move is not None:
            return move
    return actions(board)[0]
