def add_up(n):
    if n == 0:
        return 0
        rest = add_up(n - 1)
        return n + rest
