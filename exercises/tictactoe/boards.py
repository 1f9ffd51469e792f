"""The 5,478 boards that can come up in a real game.

They are found as strings of nine letters, which are quick
to build and to compare.
"""

MARKS = {".": None, "X": "X", "O": "O"}
ROWS = {
    a + b + c: [MARKS[a], MARKS[b], MARKS[c]]
    for a in MARKS
    for b in MARKS
    for c in MARKS
}


def grid(cells):
    """Turns "X...O...." into a board with its own rows."""
    return [
        ROWS[cells[:3]][:],
        ROWS[cells[3:6]][:],
        ROWS[cells[6:]][:],
    ]


def has_won(cells, mark):
    return mark * 3 in (
        cells[:3],
        cells[3:6],
        cells[6:],
        cells[::3],
        cells[1::3],
        cells[2::3],
        cells[::4],
        cells[2:7:2],
    )


def explore():
    """The unfinished boards, and the finished ones."""
    playing = ["." * 9]
    unfinished, finished = playing[:], []
    for turn, mark in enumerate("XOXOXOXOX", 1):
        # A dictionary drops repeats and keeps the order.
        seen = {
            cells[:n] + mark + cells[n + 1 :]: None
            for cells in playing
            for n in range(9)
            if cells[n] == "."
        }
        playing = []
        for cells in seen:
            if turn == 9 or has_won(cells, mark):
                finished.append(cells)
            else:
                playing.append(cells)
        unfinished += playing
    return unfinished, finished


UNFINISHED, FINISHED = explore()


def as_cases(boards):
    return [(grid(cells),) for cells in boards]
