EXAMPLES = [
    (1, 10, 5, "lower"),
    (1, 10, 5, "higher"),
    (6, 10, 8, "lower"),
]


def cases(rng):
    for low in range(1, 11):
        for high in range(low, 11):
            for guess in range(low, high + 1):
                if guess > low:
                    yield (low, high, guess, "lower")
                if guess < high:
                    yield (low, high, guess, "higher")
