EXAMPLES = [
    (1, "A", "C", "B"),
    (2, "A", "C", "B"),
    (3, "A", "C", "B"),
    (0, "A", "C", "B"),
    (2, "left", "middle", "right"),
]


def cases(rng):
    for discs in list(range(7)) * 3:
        yield (discs, *rng.sample("ABC", 3))


def accept(expected, actual, *arguments):
    """A move may be a tuple or a list."""
    if not isinstance(actual, list):
        return False
    for move in actual:
        if not isinstance(move, (tuple, list)):
            return False
    return [tuple(move) for move in actual] == expected
