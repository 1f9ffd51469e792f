"""Plays tic-tac-toe by clicks and keys, and tries every sequence of replies against minimax."""

import builtins

import computer
import game
import paint

Board = list[list[str | None]]
Move = tuple[int, int]

EMPTY = [[None] * 3 for _ in range(3)]
messages: list[str] = []
paint_status = paint.status


def note_status(mark: str | None, message: str) -> None:
    messages.append(message)
    paint_status(mark, message)


def shown() -> str:
    game.draw()
    return messages[-1]


def click(x: int, y: int) -> None:
    vars(builtins).update(mouseX=x, mouseY=y)
    game.mousePressed()


def click_cell(i: int, j: int) -> None:
    click(paint.BOARD[0] + j * 100 + 50, paint.BOARD[1] + i * 100 + 50)


def click_button(box: paint.Box) -> None:
    click(box[0] + box[2] // 2, box[1] + box[3] // 2)


def press(key: str | int) -> None:
    vars(builtins).update(key=key)
    game.keyPressed()


def letters(board: Board) -> str:
    return "".join(cell or "." for row in board for cell in row)


def never_loses(board: Board, mark: str, seen: set[str]) -> None:
    """Follows every move that the computer might pick, and every reply."""
    if letters(board) in seen:
        return
    seen.add(letters(board))
    if game.terminal(board):
        assert game.winner(board) in (mark, None), board
        return
    moves = computer.best_moves(board, mark) if game.player(board) == mark else game.actions(board)
    assert moves, board
    for move in moves:
        never_loses(game.result(board, move), mark, seen)


def test_minimax() -> None:
    for mark in "XO":
        computer.memo.clear()
        seen: set[str] = set()
        never_loses(game.initial_state(), mark, seen)
        assert len(seen) > 500, len(seen)
    # Every opening draws, only the centre answers a corner, and a win comes before a block.
    assert len(computer.best_moves(game.initial_state(), "X")) == 9
    assert computer.best_moves([["X", None, None], [None] * 3, [None] * 3], "O") == [(1, 1)]
    assert computer.best_moves([["O", "O", None], ["X", "X", None], [None] * 3], "X") == [(1, 2)]


def test_bad_moves() -> None:
    board = game.result(game.initial_state(), (1, 1))
    for move in [(1, 1), (3, 0), (0, 3), (-1, 0), (0, -1)]:
        try:
            game.result(board, move)
        except ValueError:
            continue
        raise AssertionError(move)
    game.result(board, (0, 0))
    assert letters(board) == "....X...."


def test_controls() -> None:
    assert game.computer == "O" and shown() == "X to move"
    for expected in ("X", None, "O"):
        click_button(paint.OPPONENT)
        assert game.computer == expected
    press("c")
    press("C")
    press(0xFFFF)
    assert game.computer is None

    for x, y in [(14, 100), (100, 14), (315, 100), (100, 315), (415, 84)]:
        click(x, y)
    assert game.board == EMPTY
    click(314, 15)
    click(314, 15)
    click(15, 314)
    assert letters(game.board) == "..X...O.."
    press("n")
    assert game.board == EMPTY


def test_two_players() -> None:
    games = [
        ("00 10 01 11 02", "XXXOO....", "X wins!"),
        ("00 02 01 11 10 20", "XXOXO.O..", "O wins!"),
        ("00 01 02 11 10 12 21 20 22", "XOXXOOOXX", "A draw"),
        ("00 01 02 10 11 12 21 20 22", "XOXOXOOXX", "X wins!"),
    ]
    for moves, final, ending in games:
        click_button(paint.NEW_GAME)
        for number, move in enumerate(moves.split()):
            assert shown() == "XO"[number % 2] + " to move"
            click_cell(int(move[0]), int(move[1]))
        assert shown() == ending
        click_cell(2, 2)
        assert letters(game.board) == final


def play_computer(pick: int) -> str:
    """Plays one game, in which the person always clicks the empty cell at index `pick`."""
    press("n")
    while game.turn is not None:
        before = letters(game.board)
        is_computers_turn = game.turn == game.computer
        click_cell(*game.actions(game.board)[pick])
        if is_computers_turn:
            for _ in range(game.PAUSE):
                assert shown() == "Thinking..." and letters(game.board) == before
            game.draw()
        assert letters(game.board).count(".") == before.count(".") - 1
    return shown()


def test_against_computer() -> None:
    for mark in "OX":
        press("c")
        assert game.computer == mark
        endings = {play_computer(0), play_computer(-1)}
        assert endings <= {mark + " wins!", "A draw"}, endings


def setup() -> None:
    paint.status = note_status
    game.setup()
    test_minimax()
    test_bad_moves()
    test_controls()
    test_two_players()
    test_against_computer()
    print("ok")


def draw() -> None:
    pass
