"""Plays every possible game against the computer, as X and as O, by clicking."""

import builtins

import counting
import game
from rules import Board, Move, actions, initial_state, player, result, terminal, utility, winner


def click(x: int, y: int) -> None:
    vars(builtins).update(mouseX=x, mouseY=y)
    game.mousePressed()


def click_cell(move: Move) -> None:
    click(game.EDGE + move[1] * game.CELL + game.CELL // 2, game.ROOF + move[0] * game.CELL + game.CELL // 2)


def new_game(mark: str) -> None:
    click(game.BUTTONS[mark] + 10, game.BUTTON_Y + 10)
    assert game.game.human == mark and game.game.board == initial_state()


def let_computer_move() -> None:
    for _ in range(game.PAUSE):
        game.game.update()


def every_game(endings: list[str | None]) -> None:
    """Tries each reply to the position on the screen, and notes the winner of each game."""
    let_computer_move()
    board = game.game.board
    if terminal(board):
        endings.append(winner(board))
        return
    assert player(board) == game.game.human
    for move in actions(board):
        game.game.board = board
        click_cell(move)
        assert game.game.board == result(board, move)
        every_game(endings)


def check_never_loses() -> None:
    real_minimax, real_value = game.minimax, game.value

    # A student's plain search may take the place of either, so neither may meet a large tree.
    def watched_minimax(board: Board) -> Move | None:
        assert len(actions(board)) <= 6
        return real_minimax(board)

    def watched_value(board: Board) -> int:
        assert len(actions(board)) <= 6
        return real_value(board)

    game.minimax, game.value = watched_minimax, watched_value
    for human, computer in ("XO", "OX"):
        game.game = game.Game()
        new_game(human)
        endings: list[str | None] = []
        every_game(endings)
        assert set(endings) == {None, computer}, human
        assert game.game.tally == {"You": 0, "Draws": endings.count(None), "Computer": endings.count(computer)}
    game.minimax, game.value = real_minimax, real_value


def plain_value(board: Board) -> int:
    if terminal(board):
        return utility(board)
    values = [plain_value(result(board, move)) for move in actions(board)]
    return max(values) if player(board) == "X" else min(values)


def check_perfect_play() -> None:
    """Without the book, minimax draws against itself, and agrees with the plain search near the end."""
    board = initial_state()
    while (move := game.minimax(board)) is not None:
        if len(actions(board)) <= 5:
            assert game.value(board) == plain_value(board) == plain_value(result(board, move))
        board = result(board, move)
    assert terminal(board) and winner(board) is None


def check_clicks() -> None:
    game.game = game.Game()
    click(5, 5)
    assert game.game.board == initial_state(), "a click off the board does nothing"
    click_cell((0, 0))
    click_cell((0, 1))
    assert game.board_key(game.game.board) == "X........", "nor does one out of turn"
    for _ in range(game.PAUSE):
        game.draw()
    click_cell((1, 1))
    assert game.board_key(game.game.board) == "X...O....", "nor one on a taken cell"
    while not terminal(game.game.board):
        click_cell(actions(game.game.board)[0])
        let_computer_move()
    game.draw()
    assert winner(game.game.board) == "O" and len(game.winning_cells(game.game.board)) == 3
    click_cell((1, 1))
    assert game.game.board == initial_state() and game.game.tally["Computer"] == 1


def check_quoted_counts() -> None:
    """The figures in the prose of the memo and recap pages."""
    level = {counting.EMPTY: 1}
    nodes = games = boards = 0
    while level:
        nodes, games, boards = nodes + sum(level.values()), games + counting.finished_games(level), boards + len(level)
        level = counting.next_level(level)
    assert (nodes, games, boards) == (549_946, 255_168, 5_478)
    assert counting.measure(pruning=False) == (0, 549_946, 16_168)
    assert counting.measure(pruning=True) == (0, 16_811, 4_549)


def setup() -> None:
    game.setup()


def draw() -> None:
    check_clicks()
    check_never_loses()
    check_perfect_play()
    check_quoted_counts()
    print("ok")
