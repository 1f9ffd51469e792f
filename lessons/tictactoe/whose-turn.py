def count_marks(board, mark):
    total = 0
    for i in range(3):
        for j in range(3):
            if board[i][j] == mark:
                total += 1
    return total


board = [[None] * 3 for _ in range(3)]
# --- end of set-up ---


def take_turn(mark, i, j):
    crosses = count_marks(board, "X")
    noughts = count_marks(board, "O")
    print(mark, "to move. Counts:", crosses, noughts)
    board[i][j] = mark


take_turn("X", 1, 1)
take_turn("O", 0, 0)
take_turn("X", 0, 2)
take_turn("O", 2, 0)
take_turn("X", 1, 0)
take_turn("O", 1, 2)
