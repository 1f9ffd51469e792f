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
    (board_of(".OXXO.OXX"),),
    (board_of(".O.XO.OXX"),),
    (board_of("..XX.OOXO"),),
    (board_of("XXXOO...."),),
    (board_of("XOXXOOOXX"),),
    (board_of("OOOXX.X.."),),
]

# Winning, blocking and liking the centre is not enough.
TRAPS = [
    "OX.X..OOX",
    "XO.O.XOX.",
    "..O..XXOX",
    "OXO..X..X",
    "...O.XXO.",
    "X.O..X..O",
    "X...O...X",
    "...X...XO",
    ".O...XX..",
    "XXO....O.",
    "OX..O...X",
    "X....O.X.",
]
# A player who is bound to lose still has to move.
LOST = ["XOXOO.X..", "XOO..X.X."]
KNOWN = {}


def cases(rng):
    for empty in [1, 2, 2, 3, 3, 4] * 8:
        yield (random_board(rng, empty),)
    for key in TRAPS + LOST:
        yield (board_of(key),)


def worth(board):
    key = repr(board)
    if key not in KNOWN:
        if terminal(board):
            KNOWN[key] = utility(board)
        else:
            pick = max if player(board) == "X" else min
            KNOWN[key] = pick(
                worth(result(board, move))
                for move in actions(board)
            )
    return KNOWN[key]


def accept(expected, actual, board):
    if actual == expected:
        return True
    if expected is None:
        return "The game is over, so return `None`."
    if actual is None:
        return "The game is not over, so return a move."
    if not isinstance(actual, tuple):
        return "Return a move, as a tuple `(i, j)`."
    if actual not in actions(board):
        return "That is not one of the empty cells."
    best = worth(result(board, expected))
    yours = worth(result(board, actual))
    if yours == best:
        return True
    endings = ["a draw", "a win for X", "a win for O"]
    return (
        f"That leads to {endings[yours]}, but "
        f"`{expected}` leads to {endings[best]}."
    )
