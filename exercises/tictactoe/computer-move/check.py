from boards import UNFINISHED, as_cases, has_won

EXAMPLES = as_cases(
    [
        "OO.XX....",  # X can win, so need not block
        "X...O.X..",  # O must block
        "XX.OO...X",  # O can win
        "X....XO.O",  # X must block
        "XOX.O..X.",  # O is free to choose
    ]
)
EARLY = [c for c in UNFINISHED if c.count(".") > 5]
LATE = UNFINISHED[len(EARLY) :]
# A search of the whole game is right, but slow on these.
# The empty board comes first, so that time runs out once
# and the rest are skipped.
LARGE = as_cases(EARLY[:10] + EARLY[10::3])


def cases(rng):
    return as_cases(LATE[::9])


def wins(cells, mark):
    return [
        divmod(n, 3)
        for n in range(9)
        if cells[n] == "."
        and has_won(cells[:n] + mark + cells[n + 1 :], mark)
    ]


def accept(expected, actual, board):
    if not isinstance(actual, tuple):
        return "A move is a tuple, such as `(0, 2)`."
    whole = all(type(index) is int for index in actual)
    if not whole or tuple(actual) not in actions(board):
        return "That is not an empty cell of the board."
    cells = "".join(c or "." for row in board for c in row)
    me = player(board)
    other = "O" if me == "X" else "X"
    if best := wins(cells, me):
        advice = f"{me} could win at `{best[0]}`."
    elif len(best := wins(cells, other)) == 1:
        advice = f"That lets {other} win at `{best[0]}`."
    else:
        # No threat, or too many to block.
        return True
    return actual in best or advice
