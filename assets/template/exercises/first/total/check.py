EXAMPLES = [([4, 9, 7],), ([5],), ([],), ([2.5, -1],)]


def cases(rng):
    for length in range(30):
        yield ([rng.randrange(10) for _ in range(length)],)
