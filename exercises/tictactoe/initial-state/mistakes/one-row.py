def initial_state():
    return [[None] * 3] * 3
