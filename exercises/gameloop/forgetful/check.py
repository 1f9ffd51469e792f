EXAMPLES = [["5", "7", "3", "5"], ["2", "9", "6", "1"]]


def cases(rng):
    for secret in range(1, 11):
        misses = [n for n in range(1, 11) if n != secret]
        for last in range(1, 11):
            yield [secret, *rng.sample(misses, 2), last]
