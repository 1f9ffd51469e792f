EXAMPLES = [
    ([90, 60, 40], 70),
    ([90, 60, 40], 95),
    ([90, 60, 40], 10),
    ([90, 60, 40], 60),
    ([], 50),
]


def cases(rng):
    for _ in range(100):
        size = rng.randrange(9)
        scores = [rng.randrange(20) for _ in range(size)]
        scores.sort(reverse=True)
        yield (scores, rng.randrange(21))
