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


def winner(board):
    for cells in LINES:
        a, b, c = [board[i][j] for i, j in cells]
        if a is not None and a == b == c:
            return a
    return None


def utility(board):
    mark = winner(board)
    if mark == "X":
        return 1
    if mark == "O":
        return -1
    return 0


games = [
    [["X", "X", "X"], ["O", "O", None], [None, None, None]],
    [["X", "O", "X"], ["X", "O", "O"], ["O", "X", "X"]],
    [["O", "X", "X"], [None, "O", "X"], [None, None, "O"]],
    [["X", "O", "X"], ["X", "O", None], [None, "O", None]],
]
# --- end of set-up ---

total = 0
for board in games:
    print("Here is the next game.")
    score = utility(board)
    total += score

if total > 0:
    print("X takes the match.")
elif total < 0:
    print("O takes the match.")
else:
    print("The match is drawn.")
