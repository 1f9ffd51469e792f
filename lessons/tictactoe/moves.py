board = [
    [None, None, None],
    [None, None, None],
    [None, None, None],
]
# --- end of set-up ---

move = (1, 1)
board[move[0]][move[1]] = "X"


def place(mark, move):
    i, j = move
    if board[i][j] is None:
        board[i][j] = mark
    else:
        print("That cell is taken.")


place("O", (0, 2))
place("X", (1, 1))
place("X", (2, 1))
