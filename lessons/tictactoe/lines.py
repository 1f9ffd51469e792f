board = [
    [None, None, None],
    ["O", "O", None],
    ["X", "X", "X"],
]
# --- end of set-up ---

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

for cells in LINES:
    marks = [board[i][j] for i, j in cells]
    if marks[0] == marks[1] == marks[2]:
        print("All the same:", marks)
