EXAMPLES = [
    ["2", "8,0,-1", "5,6,9"],
    ["1", "0,1,2"],
    ["3", "7", "0", "7"],
]


def cases(rng):
    for _ in range(50):
        rows, columns = rng.randint(1, 5), rng.randint(1, 7)
        typed = [str(rows)]
        for _ in range(rows):
            row = rng.choices(range(-1, 10), k=columns)
            typed.append(",".join(map(str, row)))
        yield typed
    # A map of the game's size.
    rows = [
        rng.choices(range(-1, 10), k=20) for _ in range(10)
    ]
    yield ["10"] + [",".join(map(str, row)) for row in rows]
