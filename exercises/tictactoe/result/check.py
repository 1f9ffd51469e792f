from boards import UNFINISHED, grid

FRESH = True
RAISES = True
EXAMPLES = [
    (grid("........."), (1, 1)),
    (grid("....X...."), (0, 2)),
    (grid("....X...."), (1, 1)),
    (grid("....X...."), (3, 0)),
    (grid("....X...."), (-1, 0)),
    (grid("....X...."), (0, -1)),
]
NEARBY = [
    (i, j) for i in range(-1, 4) for j in range(-1, 4)
]
FAR_OFF = [
    (-2, 0),
    (1, -2),
    (-3, 2),
    (0, -3),
    (-4, 1),
    (0, 5),
]


def cases(rng):
    for cells in UNFINISHED[:2] + UNFINISHED[50::400]:
        for move in NEARBY + FAR_OFF:
            yield (grid(cells), move)
    for turn, cells in enumerate(UNFINISHED):
        free = [n for n in range(9) if cells[n] == "."]
        place = free[turn % len(free)]
        yield (grid(cells), divmod(place, 3))
