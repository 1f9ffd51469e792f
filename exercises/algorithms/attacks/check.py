EXAMPLES = [
    ((0, 0), (2, 2)),
    ((0, 3), (2, 1)),
    ((1, 0), (1, 3)),
    ((0, 2), (3, 2)),
    ((0, 0), (1, 2)),
]


def cases(rng):
    for one in [(0, 0), (2, 5), (7, 1), (4, 4)]:
        for row in range(8):
            for column in range(8):
                if (row, column) != one:
                    yield (one, (row, column))
