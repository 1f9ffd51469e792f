from collections import namedtuple

Move = namedtuple("Move", "row column")


def actions(board):
    moves = []
    for i in range(3):
        for j in range(3):
            if board[i][j] is None:
                moves.append(Move(i, j))
    return moves
