EXAMPLES = [
    ([4, 7, 4, 9], 4),
    ([4, 7, 4, 9], 9),
    ([4, 7, 9], 4),
    ([4, 7, 9], 5),
    ([], 3),
]


def cases(rng):
    for _ in range(150):
        size = rng.randrange(10)
        numbers = [rng.randint(-2, 4) for _ in range(size)]
        yield (numbers, rng.randint(-2, 5))
    # Equal numbers need not be the same object.
    yield ([1000, 2000, 1000, 3000], int("1000"))
