EXAMPLES = [
    ((320, 160), (32, 160), [0, 1, 2, 3]),
    ((64, 32), (64, 256), [0, 1, 2, 3]),
    ((320, 160), (32, 160), [0, 1, 3]),
    ((64, 32), (110, 200), [0, 1, 2, 3]),
]


def cases(rng):
    for pattern in list(range(1, 16)) * 3:
        allowed = [n for n in range(4) if pattern >> n & 1]
        orc = (
            rng.randint(1, 18) * 32,
            rng.randint(1, 8) * 32,
        )
        hero = (
            rng.randrange(0, 609, 2),
            rng.randrange(0, 289, 2),
        )
        yield (orc, hero, allowed)
    for x in (96, 160, 224):
        for y in (96, 160, 224):
            for only in range(4):
                yield ((160, 160), (x, y), [only])
    # From each corner to the opposite one.
    yield ((0, 0), (608, 288), [0, 1])
    yield ((608, 0), (0, 288), [1, 2])
    yield ((608, 288), (0, 0), [2, 3])
    yield ((0, 288), (608, 0), [0, 3])


def call(choose_direction, orc, hero, allowed):
    x, y = orc
    hero_x, hero_y = hero
    for turn in range(100):
        way = choose_direction(
            x, y, hero_x, hero_y, list(allowed)
        )
        if way not in allowed:
            return "a direction that was not allowed"
        x += DX[way] * SIZE
        y += DY[way] * SIZE
        if (
            abs(x - hero_x) < SIZE
            and abs(y - hero_y) < SIZE
        ):
            return "caught the hero"
        room = [x < 608, y < 288, x > 0, y > 0]
        allowed = [way for way in range(4) if room[way]]
    return "still hunting after 100 tiles"


def accept(expected, actual, orc, hero, allowed):
    if actual == expected:
        return True
    return (
        f"That is how a trial hunt ended, from {orc} to "
        f"a hero at {hero}. Step through it to see why."
    )
