terrain = [
    [8, 0, 1, 5, 9],
    [0, 3, 7, 5, 0],
    [6, 3, 0, 2, 8],
]

solid = []
for y in range(3):
    for x in range(5):
        if terrain[y][x] > 5:
            solid.append((x, y))

for column, row in solid:
    print("Blocked: column", column, "row", row)
