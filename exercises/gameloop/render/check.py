RAISES = ValueError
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
# `not status` takes this for None. It comes last, as any
# other unknown status makes a clearer example.
LARGE = [("", 5)]


def cases(rng):
    for secret in range(1, 11):
        for status in KNOWN + UNKNOWN:
            yield (status, secret)
