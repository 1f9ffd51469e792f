def board_of(key):
    cells = [None if mark == "." else mark for mark in key]
    return [cells[0:3], cells[3:6], cells[6:9]]


EXAMPLES = [
    (board_of("..X.O...."),),
    (board_of("........."),),
    (board_of("XOXXOOOXX"),),
]


def cases(rng):
    for marks in list(range(1, 10)) * 50:
        cells = list("XOXOXOXOX"[:marks].ljust(9, "."))
        rng.shuffle(cells)
        yield (board_of(cells),)
