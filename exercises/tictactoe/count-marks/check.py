from boards import UNFINISHED, grid

EXAMPLES = [
    (grid("X.O.X..XO"), "X"),
    (grid("X.O.X..XO"), "O"),
    (grid("........."), "X"),
    (grid("XOXXOOOXX"), "X"),
]


def cases(rng):
    for cells in UNFINISHED[::15]:
        yield (grid(cells), "X")
        yield (grid(cells), "O")
