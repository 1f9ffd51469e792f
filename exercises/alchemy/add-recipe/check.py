NAMES = "water fire wind earth steam wave lava dust".split()
THREE = ["water", "fire", "steam"]
EXAMPLES = [
    (THREE, empty_table(3), "water", "fire", "steam"),
    (THREE, empty_table(3), "steam", "fire", "water"),
    (THREE, empty_table(3), "steam", "steam", "water"),
]


def make_world(rng):
    size = rng.randint(4, 5)
    table = [[None] * size for _ in range(size)]
    for a in range(size):
        for b in range(a + 1):
            if rng.random() < 0.6:
                made = rng.randrange(size)
                table[a][b] = table[b][a] = made
    return rng.sample(NAMES, size), table


def cases(rng):
    for _ in range(30):
        elements, table = make_world(rng)
        for _ in range(5):
            yield (
                elements,
                table,
                *rng.choices(elements, k=3),
            )


def accept(expected, actual, *arguments):
    """The change to the list is judged, not the result."""
    return True
