EXAMPLES = [(4,), (1,), (0,)]


def cases(rng):
    for n in range(2, 21):
        yield (n,)
