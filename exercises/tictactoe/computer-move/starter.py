def computer_move(board):
    return actions(board)[0]


board = [
    ["X", None, None],
    [None, "O", None],
    ["X", None, None],
]
print(computer_move(board))
