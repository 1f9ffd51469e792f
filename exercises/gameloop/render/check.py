RAISES = True
EXAMPLES = [
    (None, 5),
    ("lower", 5),
    ("higher", 5),
    ("win", 5),
    ("end", 5),
    ("banana", 5),
]
KNOWN = [None, "lower", "higher", "win", "end"]
UNKNOWN = ["Win", "quit", "low", "None", "lose"]


def cases(rng):
    for secret in range(1, 11):
        for status in KNOWN + UNKNOWN:
            yield (status, secret)
