def best_for(mark, values):
    best = -10 if mark == "X" else 10
    for number in values:
        if mark == "X" and number > best:
            best = number
        if mark == "O" and number < best:
            best = number
    return best
