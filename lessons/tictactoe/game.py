"""Tic-tac-toe. Click a cell to move.

C changes who the computer plays. N starts a new game.
"""

from random import choice

import paint
from computer import best_moves

Board = list[list[str | None]]
Move = tuple[int, int]

LINES = [
    [(0, 0), (0, 1), (0, 2)],  # rows
    [(1, 0), (1, 1), (1, 2)],
    [(2, 0), (2, 1), (2, 2)],
    [(0, 0), (1, 0), (2, 0)],  # columns
    [(0, 1), (1, 1), (2, 1)],
    [(0, 2), (1, 2), (2, 2)],
    [(0, 0), (1, 1), (2, 2)],  # diagonals
    [(0, 2), (1, 1), (2, 0)],
]
PAUSE = 12  # frames before the computer moves


# The rules


def count_marks(board: Board, mark: str | None) -> int:
    total = 0
    for i in range(3):
        for j in range(3):
            if board[i][j] == mark:
                total += 1
    return total


def copy_board(board: Board) -> Board:
    return [row.copy() for row in board]


def initial_state() -> Board:
    return [[None] * 3 for _ in range(3)]


def player(board: Board) -> str:
    if count_marks(board, "X") == count_marks(board, "O"):
        return "X"
    return "O"


def actions(board: Board) -> list[Move]:
    moves = []
    for i in range(3):
        for j in range(3):
            if board[i][j] is None:
                moves.append((i, j))
    return moves


def result(board: Board, move: Move) -> Board:
    if move not in actions(board):
        raise ValueError("that move is not allowed")
    i, j = move
    new_board = copy_board(board)
    new_board[i][j] = player(board)
    return new_board


def winner(board: Board) -> str | None:
    for cells in LINES:
        a, b, c = [board[i][j] for i, j in cells]
        if a is not None and a == b == c:
            return a
    return None


def terminal(board: Board) -> bool:
    if winner(board) is not None:
        return True
    for row in board:
        if None in row:
            return False
    return True


def utility(board: Board) -> int:
    mark = winner(board)
    if mark == "X":
        return 1
    if mark == "O":
        return -1
    return 0


def computer_move(board: Board) -> Move:
    return choice(best_moves(board, player(board)))


# The game state

board = initial_state()
turn: str | None = "X"  # None once the game is over
computer: str | None = "O"  # None for two players
waited = 0  # frames since the last move


def new_game() -> None:
    global board, turn, waited
    board = initial_state()
    turn = player(board)
    waited = 0


def play(move: Move) -> None:
    global board, turn, waited
    board = result(board, move)
    waited = 0
    if terminal(board):
        turn = None
    else:
        turn = player(board)


def change_opponent() -> None:
    global computer
    if computer == "O":
        computer = "X"
    elif computer == "X":
        computer = None
    else:
        computer = "O"
    new_game()


# Input


def cell_at(x: int, y: int) -> Move:
    i = y // 100
    j = x // 100
    return (i, j)


def click_board(x: int, y: int) -> None:
    if turn is not None and turn != computer:
        move = cell_at(x, y)
        if move in actions(board):
            play(move)


def mousePressed() -> None:
    if paint.mouse_over(paint.BOARD):
        left, top, _, _ = paint.BOARD
        click_board(mouseX - left, mouseY - top)
    elif paint.mouse_over(paint.OPPONENT):
        change_opponent()
    elif paint.mouse_over(paint.NEW_GAME):
        new_game()


def keyPressed() -> None:
    if key in ("c", "C"):
        change_opponent()
    elif key in ("n", "N"):
        new_game()


# The picture


def setup() -> None:
    size(520, 330)
    frameRate(30)


def show_ending() -> None:
    score = utility(board)
    if score == 1:
        paint.status("X", "X wins!")
    elif score == -1:
        paint.status("O", "O wins!")
    else:
        paint.status(None, "A draw")
    for cells in LINES:
        a, b, c = [board[i][j] for i, j in cells]
        if a is not None and a == b == c:
            paint.winning_line(cells, a)


def draw() -> None:
    global waited
    waited += 1
    computers_turn = turn is not None and turn == computer
    if computers_turn and waited > PAUSE:
        play(computer_move(board))

    paint.table(board, computer)
    if turn is None:
        show_ending()
    elif turn == computer:
        paint.status(turn, "Thinking...")
    else:
        paint.status(turn, turn + " to move")
