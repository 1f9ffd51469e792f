EXAMPLES = [
    ("orc", 2, 5),
    ("hero", 0, 1),
    ("hero", 3, 4),
    ("orc", 1, 8),
]


def cases(rng):
    for name in ("hero", "orc", "ghost"):
        for direction in range(4):
            for frame in range(17):
                yield (name, direction, frame)
            yield (name, direction, rng.randrange(100000))
