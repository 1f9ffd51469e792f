EXAMPLES = [
    (100, 100),
    (-2, 100),
    (620, 100),
    (0, 0),
    (608, 288),
    (100, 290),
]


def cases(rng):
    near = [-40, -2, -1, 0, 1, 31, 32]
    for x in near + [289, 321, 607, 608, 609, 639, 640]:
        for y in near + [287, 288, 289, 319, 320, 608]:
            yield (x, y)
    for _ in range(150):
        yield (rng.randint(-50, 700), rng.randint(-50, 380))
