board = [
    ["X", None, "O"],
    [None, "X", None],
    [None, "X", "O"],
]
# --- end of set-up ---

empty = 0
for i in range(3):
    for j in range(3):
        if board[i][j] is None:
            empty += 1
    print("Row", i, "is done.")

print(empty, "cells are empty.")
