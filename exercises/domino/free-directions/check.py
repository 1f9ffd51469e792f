ANY_ORDER = True
EXAMPLES = [
    ([list("   "), list("X| ")], 1, 1),
    ([list("   "), list(" X "), list("   ")], 1, 1),
    ([list("X "), list("  ")], 0, 0),
    ([list("X|"), list("- ")], 0, 0),
]


def cases(rng):
    # Every cell, with every pattern of neighbours.
    for rows, columns in [(1, 1), (1, 3), (3, 1), (3, 4)]:
        for row in range(rows):
            for column in range(columns):
                yield from around(
                    rng, rows, columns, row, column
                )
    yield from around(rng, 5, 3, 3, 1)


def around(rng, rows, columns, row, column):
    empty = [[" "] * columns for _ in range(rows)]
    cells = [ahead(row, column, way) for way in range(4)]
    cells = [
        cell for cell in cells if is_free(empty, *cell)
    ]
    for pattern in range(2 ** len(cells)):
        field = [line[:] for line in empty]
        field[row][column] = rng.choice("XO| ")
        for bit, (r, c) in enumerate(cells):
            if pattern >> bit & 1:
                field[r][c] = rng.choice("X|-/\\O")
        yield field, row, column
