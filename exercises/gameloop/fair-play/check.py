EXAMPLES = [
    (None, 3, 8),
    (None, 3, 2),
    (None, 3, 3),
    (None, 3, None),
]


def cases(rng):
    for status in (None, "lower", "higher"):
        for secret in range(1, 11):
            for guess in (None, *range(12)):
                yield (status, secret, guess)
