def cell_at(x, y):
    i = y // 100
    j = x // 100
    return (j, i)
