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


# --- end of set-up ---

board = initial_state()
history = []

for move in [(1, 1), (0, 0), (2, 1), (1, 0)]:
    history.append(board)
    board = result(board, move)

print("O has slipped up. Undo!")
board = history[-1]
board = result(board, (0, 1))
print(player(board), "to move")
