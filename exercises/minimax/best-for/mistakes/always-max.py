def best_for(mark, values):
    return max(values)
