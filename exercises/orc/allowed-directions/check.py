ANY_ORDER = True
EXAMPLES = [
    (64, 64, [(96, 64)]),
    (64, 0, [(96, 0)]),
    (608, 288, []),
    (60, 64, [(96, 64)]),
    (0, 0, [(32, 0), (0, 32)]),
]
AROUND = [(32, 0), (0, 32), (-32, 0), (0, -32)]


def cases(rng):
    for x, y in [(0, 0), (64, 96), (608, 288), (2, 286)]:
        for pattern in range(16):
            places = [
                (x + dx, y + dy)
                for bit, (dx, dy) in enumerate(AROUND)
                if pattern >> bit & 1
            ]
            yield (x, y, places)
    for gap in (33, 34, 36):
        for side in (-32, -30, 0, 30, 32):
            for sign in (-1, 1):
                far, near = 96 + sign * gap, 96 + side
                yield (96, 96, [(far, near)])
                yield (96, 96, [(near, far)])
    # Less than one step from an edge.
    yield (1, 287, [])
    yield (607, 1, [])


def call(allowed_directions, x, y, places):
    walls = [Obstacle(left, top) for left, top in places]
    allowed = allowed_directions(x, y, walls)
    if [(wall.x, wall.y) for wall in walls] != places:
        return "a changed list of walls"
    return allowed
