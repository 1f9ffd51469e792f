def count_routes(field):
    ways = [[0] * len(row) for row in field]
    return ways[-1][-1]


print(count_routes(["....", ".#..", "...."]))
