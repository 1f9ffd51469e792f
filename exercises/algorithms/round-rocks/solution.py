def count_routes(field):
    ways = [[0] * len(row) for row in field]
    for r in range(len(field)):
        for c in range(len(field[r])):
            if field[r][c] == "#":
                continue
            if r == 0 and c == 0:
                ways[r][c] = 1
            if r > 0:
                ways[r][c] += ways[r - 1][c]
            if c > 0:
                ways[r][c] += ways[r][c - 1]
    return ways[-1][-1]
