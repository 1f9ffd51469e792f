def copy_board(board):
    return [row.copy() for row in board]


board = [
    [None, None, None],
    [None, "X", None],
    [None, None, None],
]
# --- end of set-up ---

for move in [(0, 2), (1, 1), (-1, 0), (3, 0)]:
    i, j = move
    after = copy_board(board)
    after[i][j] = "O"
    print(move, "was accepted")
