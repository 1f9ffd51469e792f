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
    (board_of("XXXOO...."),),
    (board_of("XOXXOOOXX"),),
    (board_of(".OXXO.OXX"),),
    (board_of(".O.XO.OXX"),),
    (board_of("..XX.OOXO"),),
]

# Wins that take three or five moves to arrive.
DEEP = ["..O..XXOX", "XXOO..X..", "...O.XXO.", "..OX.O.X."]


def cases(rng):
    for empty in [1, 2, 3, 3, 4] * 12:
        yield (random_board(rng, empty),)
    for key in DEEP:
        yield (board_of(key),)
