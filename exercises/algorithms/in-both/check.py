FRESH = True
EXAMPLES = [
    ([1, 4, 6, 9], [2, 4, 9]),
    ([1, 2], [3, 4]),
    ([3, 5], [3, 5]),
    ([], [7]),
    ([7], []),
]


def cases(rng):
    for _ in range(150):
        deck = rng.sample(range(100), 10)
        left = rng.sample(deck, rng.randrange(9))
        right = rng.sample(deck, rng.randrange(9))
        yield (sorted(left), sorted(right))
