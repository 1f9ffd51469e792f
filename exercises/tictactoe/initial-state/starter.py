def initial_state():
    return []


board = initial_state()
print(board)
