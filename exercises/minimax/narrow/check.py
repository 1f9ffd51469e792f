EXAMPLES = [
    ("X", 0, -1, 1),
    ("O", 0, -1, 1),
    ("X", -1, 0, 1),
    ("O", 1, -1, 0),
]


def cases(rng):
    for mark in "XO":
        for score in range(-3, 4):
            for alpha in range(-3, 3):
                for beta in range(alpha + 1, 4):
                    yield (mark, score, alpha, beta)
