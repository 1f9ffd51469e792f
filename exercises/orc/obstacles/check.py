ANY_ORDER = True
EXAMPLES = [
    ([[0, 7], [0, 0]],),
    ([[0, 7, 0], [5, 0, 9]],),
    ([[-1, 5], [3, 0]],),
    ([[6], [0], [8]],),
]


def cases(rng):
    for tile in range(-1, 10):
        yield ([[tile]],)
    sizes = [(10, 20), (12, 23)]
    for _ in range(60):
        sizes.append((rng.randint(1, 5), rng.randint(1, 6)))
    for rows, columns in sizes:
        terrain = [
            rng.choices(range(-1, 10), k=columns)
            for _ in range(rows)
        ]
        yield (terrain,)


def accept(expected, actual, terrain):
    if not isinstance(actual, (list, tuple, set)):
        return False
    if any(isinstance(place, list) for place in actual):
        return "Make each place a tuple: `(x, y)`."
    if len(actual) != len(expected):
        return False
    return all(place in actual for place in expected)
