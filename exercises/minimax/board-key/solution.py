def board_key(board):
    key = ""
    for row in board:
        for cell in row:
            if cell is None:
                key += "."
            else:
                key += cell
    return key
