def board_key(board):
    key = ""
    for row in board:
        for cell in row:
            if cell is not None:
                key += cell
    return key
