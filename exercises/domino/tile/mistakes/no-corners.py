def tile(previous, current):
    if current == 1 or current == 3:
        return "|"
    return "-"
