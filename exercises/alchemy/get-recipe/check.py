NAMES = "water fire wind earth steam wave lava dust".split()
THREE = ["water", "fire", "steam"]
TABLE = [
    [None, 2, None],
    [2, None, None],
    [None, None, 0],
]
EXAMPLES = [
    (THREE, TABLE, "water", "fire"),
    (THREE, TABLE, "fire", "water"),
    (THREE, TABLE, "fire", "fire"),
    (THREE, TABLE, "steam", "steam"),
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
    for _ in range(12):
        elements, table = make_world(rng)
        for first in elements:
            for second in elements:
                yield (elements, table, first, second)
