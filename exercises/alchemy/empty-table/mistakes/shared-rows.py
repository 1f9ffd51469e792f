def empty_table(n):
    return [[None] * n] * n
