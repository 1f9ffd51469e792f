def initial_state():
    return [None] * 9
