def best_for(mark, values):
    if mark == "O":
        return max(values)
    return min(values)
