def initial_state():
    return [[0] * 3 for _ in range(3)]
