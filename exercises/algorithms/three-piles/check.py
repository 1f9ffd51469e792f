EXAMPLES = [
    ([7, 2, 8, 1, 4, 3, 6],),
    ([3, 1, 3, 2],),
    ([5, 5, 5],),
    ([4],),
    ([],),
]


def cases(rng):
    for _ in range(40):
        size = rng.randrange(12)
        yield ([rng.randint(-4, 9) for _ in range(size)],)
