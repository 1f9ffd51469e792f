EXAMPLES = [
    (None, 5, 7),
    (None, 5, 3),
    (None, 5, 5),
    (None, 5, None),
]


def cases(rng):
    for status in (None, "lower", "higher", "win", "end"):
        for secret in range(1, 11):
            for guess in (None, *range(-1, 13), 100):
                yield (status, secret, guess)
