"""The rules of tic-tac-toe, from chapter 2."""

Board = list[list[str | None]]
Move = tuple[int, int]


def initial_state() -> Board:
    """A new, empty board."""
    return [[None] * 3 for _ in range(3)]


def player(board: Board) -> str:
    """Whose turn it is. X starts."""
    cells = board[0] + board[1] + board[2]
    if cells.count("X") > cells.count("O"):
        return "O"
    return "X"


def actions(board: Board) -> list[Move]:
    """The empty cells, row by row."""
    return [
        (i, j)
        for i in range(3)
        for j in range(3)
        if board[i][j] is None
    ]


def result(board: Board, move: Move) -> Board:
    """A new board, with the move made."""
    i, j = move
    if not (0 <= i < 3 and 0 <= j < 3):
        raise ValueError(f"{move} is off the board")
    if board[i][j] is not None:
        raise ValueError(f"{move} is already taken")
    after = [row.copy() for row in board]
    after[i][j] = player(board)
    return after


def winner(board: Board) -> str | None:
    """The mark with three in a line, or None."""
    # a b c
    # d e f
    # g h i
    (a, b, c), (d, e, f), (g, h, i) = board
    if e and (a == e == i or c == e == g):
        return e
    if e and (d == e == f or b == e == h):
        return e
    if a and (a == b == c or a == d == g):
        return a
    if i and (g == h == i or c == f == i):
        return i
    return None


def terminal(board: Board) -> bool:
    """Whether the game is over."""
    full = None not in board[0] + board[1] + board[2]
    return full or winner(board) is not None


def utility(board: Board) -> int:
    """1 if X has won, -1 if O has won, else 0."""
    mark = winner(board)
    if mark == "X":
        return 1
    if mark == "O":
        return -1
    return 0
