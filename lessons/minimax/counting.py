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


def twins(key):
    """The board turned and flipped in all eight ways."""
    found = []
    for _ in range(4):
        key = key[6::-3] + key[7::-3] + key[8::-3]
        found += [key, key[6:] + key[3:6] + key[:3]]
    return found


def survey(key, table):
    """Notes a board's value, the size of its tree and
    its number of moves. Its twins share all three."""
    below = [
        table.get(child) or survey(child, table)
        for child in children(key)
    ]
    if below:
        values, sizes, _ = zip(*below)
        pick = max if turn(key) == "X" else min
        entry = (pick(values), 1 + sum(sizes), len(below))
    else:
        entry = (outcome(key), 1, 0)
    table.update(dict.fromkeys(twins(key), entry))
    return entry


def survey_pruned(key, alpha, beta, table):
    """The same for alpha-beta. The order of the moves
    matters here, so twins cannot share."""
    start = (key, alpha, beta)
    ending = outcome(key)
    if ending is not None:
        table[start] = (ending, 1, 0)
        return table[start]
    mark = turn(key)
    calls, tried = 1, 0
    place = key.find(".")
    while place >= 0 and alpha < beta:
        child = key[:place] + mark + key[place + 1 :]
        score, more, _ = table.get(
            (child, alpha, beta)
        ) or survey_pruned(child, alpha, beta, table)
        calls, tried = calls + more, tried + 1
        if mark == "X":
            alpha = max(alpha, score)
        else:
            beta = min(beta, score)
        place = key.find(".", place + 1)
    best = alpha if mark == "X" else beta
    table[start] = (best, calls, tried)
    return table[start]


def measure(pruning):
    """The empty board's value, then the calls needed
    to find it without a memo table and with one."""
    table = {}
    if pruning:
        value, calls, _ = survey_pruned(EMPTY, -1, 1, table)
    else:
        value, calls, _ = survey(EMPTY, table)
    _, _, tried = zip(*table.values())
    return value, calls, 1 + sum(tried)
