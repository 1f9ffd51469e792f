def cell_at(x, y):
    i = x // 100
    j = y // 100
    return (i, j)


print(cell_at(250, 50))
