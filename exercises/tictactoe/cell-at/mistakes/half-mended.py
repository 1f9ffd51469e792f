def cell_at(x, y):
    i = y // 100
    j = y // 100
    return (i, j)
