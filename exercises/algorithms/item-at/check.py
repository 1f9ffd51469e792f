EXAMPLES = [
    (chain_of([4, 9, 1, 6]), 2),
    (chain_of([4, 9]), 0),
    (chain_of([4, 9]), 1),
    (chain_of([4, 9]), 2),
    (chain_of([4, 9]), 5),
    (None, 0),
]


def cases(rng):
    for size in list(range(8)) * 2:
        values = [rng.randrange(6) for _ in range(size)]
        for index in range(size + 3):
            yield (chain_of(values), index)
