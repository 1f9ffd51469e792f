board = initial_state()

while not terminal(board):
    i = int(input("Row: "))
    j = int(input("Column: "))
    if (i, j) in actions(board):
        board = result(board, (i, j))
    else:
        print("Try again")

for row in board:
    print(row)
if winner(board) is None:
    print("Draw")
else:
    print(winner(board), "wins")
