board = [[None] * 3 for _ in range(3)]


def initial_state():
    return board
