def board_of(key):
    cells = [None if mark == "." else mark for mark in key]
    return [cells[0:3], cells[3:6], cells[6:9]]


def random_board(rng, empty):
    """Plays until so many cells are left, or to a win."""
    board = initial_state()
    for _ in range(9 - empty):
        if not terminal(board):
            move = rng.choice(actions(board))
            board = result(board, move)
    return board


EXAMPLES = [
    (board_of(".OXXO.OXX"), {}),
    (board_of(".OXXO.OXX"), {".OXXO.OXX": 2}),
    (board_of(".O.XO.OXX"), {".OXXO.OXX": 2}),
    # A made-up entry shows whether the table is trusted.
    (board_of(".O.XO.OXX"), {".O.XO.OXX": 100}),
    (board_of(".O.XO.OXX"), {".OXXO.OXX": 100}),
]


def cases(rng):
    for empty in [1, 2, 3, 4] * 8 + [5]:
        yield (random_board(rng, empty), {})


def is_right(key, games):
    if not isinstance(key, str) or len(key) != 9:
        return False
    if not set(key) <= set("XO."):
        return False
    return same(count_games(board_of(key)), games)


def accept_memo(expected, actual, board, memo):
    """More boards may be stored, if their counts are right."""
    for key, games in expected.items():
        if key not in actual:
            return (
                f"It should also hold the board `{key!r}`."
            )
        if not same(games, actual[key]):
            return f"The entry for `{key!r}` should be {games}."
    for key, games in actual.items():
        if key not in expected and not is_right(key, games):
            return (
                f"The entry `{key!r}: {games!r}` is not a "
                "board's key with its number of games."
            )
    return True


ARGUMENTS = {"memo": accept_memo}
