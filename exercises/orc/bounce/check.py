EXAMPLES = [
    ((100, 100, "right"), (130, 100, "left")),
    ((100, 130, "up"), (100, 100, "down")),
]
NAMES = ["right", "down", "left", "up"]


def cases(rng):
    for first in NAMES:
        for second in NAMES * 3:
            x, y = (
                rng.randint(100, 500),
                rng.randint(100, 250),
            )
            yield ((x, y, first), (x + 20, y - 10, second))


def call(bounce, hero_start, orc_start):
    names = ["right", "down", "left", "up"]
    hero = Sprite(hero_start[0], hero_start[1])
    hero.direction = names.index(hero_start[2])
    orc = Sprite(orc_start[0], orc_start[1])
    orc.direction = names.index(orc_start[2])
    bounce(hero, orc)
    return {
        "hero": (hero.x, hero.y, names[hero.direction]),
        "orc": (orc.x, orc.y, names[orc.direction]),
    }


def accept(expected, actual, hero_start, orc_start):
    for name in ("hero", "orc"):
        if actual[name] != expected[name]:
            x, y, way = expected[name]
            return (
                f"The {name} should end at ({x}, {y}), "
                f"still facing {way}."
            )
    return True
