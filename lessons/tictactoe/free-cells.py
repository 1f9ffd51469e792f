board = [
    ["O", None, "X"],
    ["X", "X", None],
    ["O", None, None],
]
# --- end of set-up ---

crosses = []
for i in range(3):
    for j in range(3):
        if board[i][j] == "X":
            crosses.append((i, j))

print(len(crosses))
print((0, 2) in crosses)
print((2, 0) in crosses)
