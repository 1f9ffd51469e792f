n = "untouched"
grid = [[r * 3 + c for c in range(3)] for r in range(2)]
flat = [n for row in grid for n in row if n % 2]
columns = [list(column) for column in zip(*grid)]
squares = {n: n * n for n in flat}
print(grid, flat, columns, squares, sum(n for n in flat), n)


def scale(rows, by):
    n = -1
    result = [[n * by for n in row] for row in rows]
    return result, n


print(scale(grid, 10))
