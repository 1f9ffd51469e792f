def empty_table(n):
    return [None for a in range(n) for b in range(n)]
