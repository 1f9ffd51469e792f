EXAMPLES = [
    ([["X", "|", "|", " "]], [(0, 1, 5), (0, 2, 5)]),
    ([["X", "/"], [" ", " "]], [(0, 1, 6)]),
    ([["X", " "]], []),
]


def cases(rng):
    for _ in range(100):
        field = [[" "] * 5 for _ in range(4)]
        trail = []
        row, column = rng.randint(1, 2), rng.randint(1, 3)
        field[row][column] = "X"
        previous = rng.randrange(4)
        row, column = ahead(row, column, previous)
        for _ in range(rng.randint(1, 8)):
            ways = [
                way
                for way in range(4)
                if is_free(field, *ahead(row, column, way))
            ]
            if not ways:
                break
            current = rng.choice(ways)
            code = previous * 4 + current
            field[row][column] = LAYING[code]
            trail.append((row, column, code))
            row, column = ahead(row, column, current)
            previous = current
        yield field, trail
