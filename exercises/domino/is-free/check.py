FIELD = [["X", "|", " "], [" ", " ", " "]]
EXAMPLES = [
    (FIELD, 0, 2),
    (FIELD, 0, 1),
    (FIELD, -1, 0),
    (FIELD, 1, 3),
]


def cases(rng):
    sizes = [(2, 3), (3, 2), (3, 5), (4, 4), (1, 7), (7, 1)]
    for rows, columns in sizes:
        empty = [[" "] * columns for _ in range(rows)]
        mixed = [
            rng.choices("    X|-/\\O", k=columns)
            for _ in range(rows)
        ]
        for row in range(-2, rows + 2):
            for column in range(-2, columns + 2):
                yield empty, row, column
                yield mixed, row, column
    for mark in "X|-/\\O#":
        yield [[" ", " "], [" ", mark]], 1, 1
