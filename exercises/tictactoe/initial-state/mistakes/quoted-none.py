def initial_state():
    return [["None"] * 3 for _ in range(3)]
