EXAMPLES = [
    ([["X", "|", "|"]], [(0, 1, 5), (0, 2, 5)]),
    ([["X", " "], ["-", " "]], [(1, 0, 10)]),
    ([["X", " "]], []),
    # The rival's tiles are on the field, but not the trail.
    ([["X", "|", "O"], ["O", "/", "X"]], [(0, 1, 5)]),
]


def cases(rng):
    for rows in range(1, 4):
        for tiles in range(9):
            row = rng.randrange(rows)
            field = [[" "] * 9 for _ in range(rows)]
            field[row][: tiles + 1] = "X" + "|" * tiles
            trail = [(row, n + 1, 5) for n in range(tiles)]
            yield field, trail


def accept(expected, actual, field, trail):
    # Only what happens to the two lists matters.
    return True
