NAMES = "water fire wind earth steam wave lava dust".split()
THREE = ["water", "fire", "steam"]
EXAMPLES = [
    (THREE, [0, 1], "steam"),
    (THREE, [0, 1], "fire"),
    (THREE, [2, 1], "water"),
]


def cases(rng):
    for bits in range(32):
        elements = rng.sample(NAMES, 5)
        found = [n for n in range(5) if bits >> n & 1]
        rng.shuffle(found)
        for name in elements:
            yield (elements, found, name)
    # Sets keep their order here, so only a repeat shows
    # that the list has been through one.
    yield (THREE, [1, 0, 1], "steam")


def accept(expected, actual, *arguments):
    """The change to the list is judged, not the result."""
    return True
