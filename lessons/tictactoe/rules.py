from random import choice

LINES = [
    [(0, 0), (0, 1), (0, 2)],  # rows
    [(1, 0), (1, 1), (1, 2)],
    [(2, 0), (2, 1), (2, 2)],
    [(0, 0), (1, 0), (2, 0)],  # columns
    [(0, 1), (1, 1), (2, 1)],
    [(0, 2), (1, 2), (2, 2)],
    [(0, 0), (1, 1), (2, 2)],  # diagonals
    [(0, 2), (1, 1), (2, 0)],
]


def count_marks(board, mark):
    total = 0
    for i in range(3):
        for j in range(3):
            if board[i][j] == mark:
                total += 1
    return total


def copy_board(board):
    return [row.copy() for row in board]


def initial_state():
    return [[None] * 3 for _ in range(3)]


def player(board):
    if count_marks(board, "X") == count_marks(board, "O"):
        return "X"
    return "O"


def actions(board):
    moves = []
    for i in range(3):
        for j in range(3):
            if board[i][j] is None:
                moves.append((i, j))
    return moves


def result(board, move):
    if move not in actions(board):
        raise ValueError("that move is not allowed")
    i, j = move
    new_board = copy_board(board)
    new_board[i][j] = player(board)
    return new_board


def winner(board):
    for cells in LINES:
        a, b, c = [board[i][j] for i, j in cells]
        if a is not None and a == b == c:
            return a
    return None


def terminal(board):
    if winner(board) is not None:
        return True
    for row in board:
        if None in row:
            return False
    return True


def utility(board):
    mark = winner(board)
    if mark == "X":
        return 1
    if mark == "O":
        return -1
    return 0


# --- end of set-up ---

board = initial_state()

while not terminal(board):
    moves = actions(board)
    move = choice(moves)
    print(player(board), "plays", move)
    board = result(board, move)

print("Winner:", winner(board))
print("Score:", utility(board))
