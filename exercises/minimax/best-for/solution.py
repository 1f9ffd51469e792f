def best_for(mark, values):
    if mark == "X":
        return max(values)
    return min(values)
