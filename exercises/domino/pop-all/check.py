COLOURS = ["red", "green", "blue", "gold", "pink", "grey"]
EXAMPLES = [
    (["red", "green", None], 2),
    (["red", "green", "blue"], 1),
    ([None, None], 0),
]


def cases(rng):
    for length in range(2, 7):
        for top in range(length + 1):
            yield rng.sample(COLOURS, length), top
