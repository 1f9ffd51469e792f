def add_up(n):
    rest = add_up(n - 1)
    if n == 0:
        return 0
    return n + rest
