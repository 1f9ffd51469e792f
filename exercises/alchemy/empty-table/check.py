EXAMPLES = [(2,), (3,), (1,), (10,)]
FRESH = True


def cases(rng):
    for n in range(13):
        # Twice, to notice a table that is handed out again.
        yield (n,)
        yield (n,)
