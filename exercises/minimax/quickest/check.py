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
    (board_of(".OX..OXXO"),),
    (board_of(".O.XO.OXX"),),
    (board_of("..XX.OOXO"),),
    (board_of("XXXOO...."),),
    (board_of("XOXXOOOXX"),),
]

# Boards where equal values hide quick and slow endings.
TIMED = [
    ".O.OXXXO.",
    ".X.X..XOO",
    "..OX.O.XX",
    ".X...XOOX",
    "..OXOX..X",
    "O.O..X.X.",
    ".X...XO.O",
    "..OX...XO",
    "..OX.O..X",
    ".....XXOO",
    "..XO...OX",
    "...O.XXO.",
    "..O..XXOX",
]
# Draws that a short look ahead throws away.
DRAWN = ["XOX..O.X.", "XXO....O.", "OX..O...X"]
# A player who is bound to lose still has to move.
LOST = ["XOXOO.X..", "XOO..X.X."]
KNOWN = {}


def cases(rng):
    for empty in [2, 3, 3, 4] * 8:
        yield (random_board(rng, empty),)
    for key in TIMED + DRAWN + LOST:
        yield (board_of(key),)


def worth(board):
    key = repr(board)
    if key not in KNOWN:
        moves = actions(board)
        if terminal(board):
            KNOWN[key] = utility(board) * (len(moves) + 1)
        else:
            pick = max if player(board) == "X" else min
            KNOWN[key] = pick(
                worth(result(board, move)) for move in moves
            )
    return KNOWN[key]


def ending(score, board):
    if score == 0:
        return "a draw"
    mark = "X" if score > 0 else "O"
    turns = len(actions(board)) + 1 - abs(score)
    if turns == 1:
        return f"a win for {mark} at once"
    return f"a win for {mark} in {turns} moves"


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
    return (
        f"That leads to {ending(yours, board)}, but "
        f"`{expected}` leads to {ending(best, board)}."
    )
