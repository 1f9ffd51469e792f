EXAMPLES = [
    (100, 50, 2, 0),
    (636, 100, 6, 0),
    (0, 100, -2, 0),
    (100, 318, 0, 4),
]


def cases(rng):
    for x in (0, 3, 320, 636, 639):
        for y in (0, 3, 316, 319):
            for dx in (-5, 0, 4):
                for dy in (-5, 0, 4):
                    yield (x, y, dx, dy)


def call(Ghost, x, y, dx, dy):
    family = [kind.__name__ for kind in Ghost.__mro__]
    if "Sprite" not in family:
        return "not a kind of Sprite"
    ghost = Ghost(x, y)
    Ghost(0, 0)  # Another ghost must not disturb it.
    ghost.move(dx, dy)
    moved = (ghost.x, ghost.y)
    ghost.move(0, 0)  # It must go on from where it now is.
    if (ghost.x, ghost.y) != moved:
        return "a ghost that jumps on its second move"
    return moved
