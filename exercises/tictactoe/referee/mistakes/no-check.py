board = initial_state()

while not terminal(board):
    i = int(input("Row: "))
    j = int(input("Column: "))
    board = result(board, (i, j))

for row in board:
    print(row)
if winner(board) is None:
    print("Draw")
else:
    print(winner(board), "wins")
