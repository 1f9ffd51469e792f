FIELD = [list("  | "), list(" /  ")]
OPEN = [list("   "), list("   ")]
EXAMPLES = [
    (FIELD, 0, 0, 50),
    (FIELD, 0, 2, 50),
    (FIELD, -1, 0, 50),
    (FIELD, 0, 4, 50),
    (OPEN, 0, 0, 50),
    (OPEN, 0, 0, 4),
]


def cases(rng):
    for _ in range(90):
        rows, columns = rng.randint(2, 4), rng.randint(2, 6)
        field = [
            rng.choices("         |-/X", k=columns)
            for _ in range(rows)
        ]
        row = rng.randrange(rows)
        column = rng.randrange(columns)
        limit = rng.choice([1, 3, 5, 8, 50, 50, 50])
        yield field, row, column, limit
    for limit in [50, 60, 70]:
        yield [[" "] * 9 for _ in range(7)], 3, 4, limit
    # The real field's size, empty and then with a corridor.
    field = [[" "] * 76 for _ in range(22)]
    yield field, 10, 20, 50
    field = [["|"] * 76 for _ in range(22)]
    for n in range(1, 13):
        field[1][n] = field[n][1] = " "
    yield field, 1, 1, 50
