def tile(previous, current):
    return previous * 4 + current
