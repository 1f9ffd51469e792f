EXAMPLES = [(250, 50), (150, 150), (50, 150), (150, 250)]
EDGES = [0, 99, 100, 199, 200, 299]


def cases(rng):
    for x in EDGES:
        for y in EDGES:
            yield (x, y)
    for pixel in range(300):
        yield (pixel, rng.randrange(300))
        yield (rng.randrange(300), pixel)


def accept(expected, actual, x, y):
    if not isinstance(actual, tuple) or actual != expected:
        return False
    if any(type(index) is not int for index in actual):
        return "An index must have no decimal point."
    return True
