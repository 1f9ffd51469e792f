def board_key(board):
    key = ""
    for row in board:
        for cell in row:
            key += cell
    return key
