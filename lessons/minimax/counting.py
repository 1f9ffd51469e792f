"""Measures the whole game tree without walking all of it.

For speed, a board here is a key such as "X...O....".
"""

EMPTY = "........."


def outcome(key):
    """The utility of a finished board, or else None."""
    rows = [key[0:3], key[3:6], key[6:9]]
    columns = [key[0::3], key[1::3], key[2::3]]
    lines = rows + columns + [key[0::4], key[2:7:2]]
    if "XXX" in lines:
        return 1
    if "OOO" in lines:
        return -1
    return None if "." in key else 0


def turn(key):
    return "X" if key.count(".") % 2 == 1 else "O"


def children(key):
    """The boards that one more move can make."""
    if outcome(key) is not None:
        return []
    mark = turn(key)
    return [
        key[:place] + mark + key[place + 1 :]
        for place in range(9)
        if key[place] == "."
    ]


def next_level(level):
    """A level gives each board's number of routes."""
    below = {}
    for key, routes in level.items():
        for child in children(key):
            below[child] = below.get(child, 0) + routes
    return below


def finished_games(level):
    return sum(
        routes
        for key, routes in level.items()
        if outcome(key) is not None
    )


def survey(key, alpha, beta, pruning, table):
    """Searches a board that is not in the table yet.

    The table keeps its value, the calls that a search
    with no memo makes for it, and the moves tried.
    """
    start = (key, alpha, beta)
    below = children(key)
    if not below:
        table[start] = (outcome(key), 1, 0)
        return table[start]
    x_moves = turn(key) == "X"
    values, calls = [], 1
    for child in below:
        score, more, _ = table.get(
            (child, alpha, beta)
        ) or survey(child, alpha, beta, pruning, table)
        values.append(score)
        calls += more
        if pruning:
            if x_moves:
                alpha = max(alpha, score)
            else:
                beta = min(beta, score)
            if alpha >= beta:
                break
    if x_moves:
        best = max(alpha, *values)
    else:
        best = min(beta, *values)
    table[start] = (best, calls, len(values))
    return table[start]


def measure(pruning):
    """The empty board's value, then the calls needed
    to find it without a memo table and with one."""
    table = {}
    value, calls, _ = survey(EMPTY, -1, 1, pruning, table)
    tried = sum(entry[2] for entry in table.values())
    return value, calls, 1 + tried
