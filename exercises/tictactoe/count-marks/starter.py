total += 1
for j in range(3):
return total
def count_marks(board, mark):
if board[i][j] == mark:
total = 0
for i in range(3):
