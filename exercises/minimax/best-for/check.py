from itertools import product

EXAMPLES = [
    ("X", [0, 1, -1]),
    ("O", [0, 1, -1]),
    ("X", [-1, -1]),
    ("O", [1, 0]),
]


def cases(rng):
    for mark in "XO":
        for length in range(1, 5):
            for values in product(
                [-1, 0, 1], repeat=length
            ):
                yield (mark, list(values))
        for length in list(range(1, 10)) * 4:
            values = rng.choices(range(-9, 10), k=length)
            yield (mark, values)
        # No starting guess is beyond every number.
        yield (mark, [-2000000, -1000000])
        yield (mark, [2000000, 1000000])
