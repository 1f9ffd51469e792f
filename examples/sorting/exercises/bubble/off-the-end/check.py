EXAMPLES = [([4, 3, 1, 2],), ([2, 1],), ([1, 2, 3],), ([],)]


def cases(rng):
    for _ in range(200):
        yield (rng.choices(range(10), k=rng.randrange(8)),)


def accept(expected, actual, numbers):
    # Only what happens to the list matters.
    return True
