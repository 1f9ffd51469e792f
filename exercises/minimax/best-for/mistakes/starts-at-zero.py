def best_for(mark, values):
    best = 0
    for number in values:
        if mark == "X" and number > best:
            best = number
        if mark == "O" and number < best:
            best = number
    return best
