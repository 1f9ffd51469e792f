EXAMPLES = [([3, 2, 1],), ([1, 2, 3],), ([2, 1, 2],)]


def cases(rng):
    for _ in range(200):
        length = rng.randrange(2, 8)
        yield (rng.choices(range(10), k=length),)
