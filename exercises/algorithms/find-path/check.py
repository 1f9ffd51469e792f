EXAMPLES = [
    ([[0, 0, 0]], (0, 0), (0, 2)),
    ([[0, 9, 0], [0, 9, 0], [0, 0, 0]], (0, 0), (0, 2)),
    ([[0, 0, 0], [0, 0, 0], [0, 0, 0]], (2, 0), (0, 0)),
    ([[0, 9, 0]], (0, 0), (0, 2)),
    ([[0, 6], [6, 0]], (0, 0), (1, 1)),
    ([[0, 5, 0]], (0, 2), (0, 0)),
    ([[0, 0]], (0, 1), (0, 1)),
]
# Always trying the tile nearest the goal goes astray here.
LURE = [
    [0, 0, 9, 0, 0, 0],
    [9, 0, 0, 0, 9, 0],
    [0, 0, 0, 9, 0, 0],
    [0, 0, 0, 9, 0, 0],
    [0, 0, 0, 0, 0, 0],
]
TILES = [0, 0, 0, 0, 3, 5, 6, 9]


def cases(rng):
    yield (LURE, (3, 0), (2, 5))
    yield (LURE, (2, 5), (3, 0))
    for _ in range(80):
        rows, columns = rng.randint(2, 5), rng.randint(2, 6)
        terrain = [
            rng.choices(TILES, k=columns)
            for _ in range(rows)
        ]
        ends = []
        for _ in range(2):
            row = rng.randrange(rows)
            column = rng.randrange(columns)
            terrain[row][column] = 0
            ends.append((row, column))
        yield (terrain, *ends)
    # The game's map is this size.
    terrain = [[0] * 20 for _ in range(10)]
    for row in range(9):
        terrain[row][6] = 9
        terrain[row + 1][13] = 9
    yield (terrain, (0, 0), (9, 19))


def accept(expected, actual, terrain, start, goal):
    if not isinstance(actual, list):
        return "A path should be a list of tiles."
    if not expected:
        return not actual or "There is no way through here."
    if not actual:
        return "There is a way through here."
    for tile in actual:
        if not isinstance(tile, (tuple, list)):
            return "Each tile should be `(row, column)`."
    path = [tuple(tile) for tile in actual]
    if path[0] != start or path[-1] != goal:
        return f"It should run from {start} to {goal}."
    for here, there in zip(path, path[1:]):
        if there not in open_neighbours(terrain, here):
            return (
                f"There is no step from {here} to {there}."
            )
    if len(path) > len(expected):
        return f"There is a path of {len(expected)} tiles."
    return True
