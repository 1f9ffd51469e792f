EXAMPLES = [(3, 5, 0), (3, 5, 1), (3, 5, 2), (3, 5, 3)]


def cases(rng):
    for row in [0, 1, 2, 7, 20, 21]:
        for column in [0, 1, 2, 9, 40, 75]:
            for direction in range(4):
                yield row, column, direction
