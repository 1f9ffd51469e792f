EXAMPLES = [
    (72, 20, 96, 32),
    (64, 32, 96, 32),
    (96, 200, 96, 32),
    (0, 0, 100, 0),
    (50, 50, 50, 50),
]
OFFSETS = [0, 1, 16, 30, 31, 32, 33, 64]


def cases(rng):
    offsets = OFFSETS + [-n for n in OFFSETS[1:]]
    for across in offsets:
        for down in offsets:
            x, y = (
                rng.randint(64, 540),
                rng.randint(64, 220),
            )
            yield (x, y, x + across, y + down)
    for _ in range(200):
        yield tuple(rng.randint(-10, 80) for _ in range(4))
