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
print(winner(board), "wins")
