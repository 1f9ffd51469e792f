ROWS = 4
COLUMNS = 5
ways = [[0] * COLUMNS for row in range(ROWS)]

for r in range(ROWS):
    for c in range(COLUMNS):
        if r == 0 or c == 0:
            ways[r][c] = 1
        else:
            ways[r][c] = ways[r - 1][c] + ways[r][c - 1]

print(ways[ROWS - 1][COLUMNS - 1], "routes")
