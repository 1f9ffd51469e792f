from copy import deepcopy

board = [
    ["X", None, None],
    [None, None, None],
    [None, None, None],
]
# --- end of set-up ---

shallow = board.copy()
deep = deepcopy(board)

shallow[1][1] = "O"
deep[1][1] = "X"

print(board[1])
