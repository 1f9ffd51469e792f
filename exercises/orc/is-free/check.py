EXAMPLES = [
    (72, 20, [(96, 32)]),
    (64, 32, [(96, 32)]),
    (72, 20, [(0, 0), (96, 32)]),
    (10, 10, [(0, 0), (96, 32)]),
    (50, 50, []),
]
TILES = [
    (x * 32, y * 32) for x in range(5) for y in range(4)
]


def cases(rng):
    for _ in range(200):
        x = rng.randrange(5) * 32 + rng.choice([0, 1, 31])
        y = rng.randrange(4) * 32 + rng.choice([0, 1, 31])
        yield (x, y, rng.sample(TILES, rng.randint(1, 6)))
    # The edges of the window make no difference.
    for x, y in [(-2, 64), (64, -2), (610, 64), (64, 290)]:
        yield (x, y, [(96, 96)])
        yield (x, y, [(x + 2, y + 2)])


def call(is_free, x, y, places):
    walls = [Obstacle(left, top) for left, top in places]
    free = is_free(x, y, walls)
    if [(wall.x, wall.y) for wall in walls] != places:
        return "a changed list of walls"
    return free
