def empty_table(n):
    return [None for b in range(n)]
