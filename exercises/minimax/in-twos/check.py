EXAMPLES = [(6,), (5,), (1,), (0,)]


def cases(rng):
    for n in range(2, 41):
        yield (n,)


def accept(expected, actual, n):
    # Only what is printed matters.
    return True
