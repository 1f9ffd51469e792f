EXAMPLES = [
    ([3, 1, 2],),
    ([5, 2, 8, 1, 6, 3],),
    ([1, 2, 3],),
    ([4, 4],),
    ([7],),
    ([],),
]


def cases(rng):
    for _ in range(150):
        size = rng.randrange(10)
        yield ([rng.randint(-3, 9) for _ in range(size)],)
