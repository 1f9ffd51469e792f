def is_safe(board, row, column):
    """Looks for a queen in the rows above."""
    for above in range(row):
        gap = row - above
        for c in [column - gap, column, column + gap]:
            if 0 <= c < len(board):
                if board[above][c] == "Q":
                    return False
    return True


# --- end of set-up ---
def solve(board, row):
    if row == len(board):
        return True
    for column in range(len(board)):
        if is_safe(board, row, column):
            board[row][column] = "Q"
            if solve(board, row + 1):
                return True
            board[row][column] = "."
    return False


board = [["."] * 4 for row in range(4)]
solve(board, 0)
for line in board:
    print(" ".join(line))
