"""Plays Domino through its keys, clicks and frames, and asserts its rules."""

import builtins
import random
from collections.abc import Callable

import game
import paint

Cell = tuple[int, int]
Script = Callable[[int], None]

QUARTER_TURN = {"|": "-", "-": "|", "/": "\\", "\\": "/"}
ARROWS = {"UP": 38, "RIGHT": 39, "DOWN": 40, "LEFT": 37}

state, black, white = game.game, game.black, game.white
laid: dict[str, list[tuple[int, int, str]]] = {"Black": [], "White": []}
fell: dict[str, list[tuple[int, int, str]]] = {"Black": [], "White": []}
banners: list[str] = []


def watch(painter: Callable[..., None], log: dict[str, list[tuple[int, int, str]]]) -> Callable[..., None]:
    """Notes each tile as it is painted, so that the order asserted is the order seen."""

    def watched(field: list[list[str]], row: int, column: int, name: str) -> None:
        log[name].append((row, column, field[row][column]))
        painter(field, row, column, name)

    return watched


def watch_banner(words: str, painter: Callable[[str], None] = paint.banner) -> None:
    banners.append(words)
    painter(words)


def press(*keys: str) -> None:
    for name in keys:
        builtins.key = 0xFFFF if name in ARROWS else name
        builtins.keyCode = ARROWS.get(name, 0)
        game.keyPressed()


def click(button: str) -> None:
    builtins.mouseX, builtins.mouseY = paint.BUTTONS[button][:2]
    game.mousePressed()


def run_while(phase: str) -> None:
    for _ in range(2000):
        if state["phase"] != phase:
            return
        game.draw()
    raise AssertionError(f"stuck in {phase}")


def keys_at(moves: dict[int, list[str]]) -> Script:
    return lambda move: press(*moves.get(move, []))


def put(black_start: Cell, white_start: Cell, white_direction: int = 3) -> None:
    """Moves the starts of the round that is about to begin."""
    state["field"] = [[" "] * game.COLUMNS for _ in range(game.ROWS)]
    game.place(black, *black_start, 1)
    game.place(white, *white_start, white_direction)


def play_round(script: Script | None = None) -> list[str]:
    """Plays one round, asserts what holds in every round, and names those who crashed."""
    assert state["phase"] == "ready"
    field = state["field"]
    assert len(field) == 22 and all(len(row) == 76 for row in field)
    assert sorted("".join("".join(row) for row in field).replace(" ", "")) == ["O", "O", "X", "X"]
    assert black["cell"][1] < white["cell"][1]
    assert black["trail"] == white["trail"] == []
    for log in (*laid.values(), *fell.values()):
        log.clear()
    before = {player["name"]: player["score"] for player in game.players}

    run_while("ready")
    moves = 0
    while state["phase"] == "moving":
        if script:
            script(moves)
        game.draw()
        moves += 1
    losers = [player["name"] for player in state["losers"]]
    for player in state["losers"]:
        if player["kind"] != "Person" and game.next_cell(black) != game.next_cell(white):
            assert not game.free_directions(field, *player["cell"]), "a computer crashes only when boxed in"
    run_while("toppling")

    for player in game.players:
        name = player["name"]
        assert len(laid[name]) == moves - 1, "every move lays one tile, and the crash lays none"
        if name in losers:
            assert fell[name] == [(row, column, QUARTER_TURN[tile]) for row, column, tile in reversed(laid[name])]
            assert player["trail"] == [] and player["score"] == before[name]
        else:
            assert fell[name] == [] and player["score"] == before[name] + 1
        assert all(field[row][column] == tile for row, column, tile in fell[name] or laid[name])
    cells = [(row, column) for row, column, _ in laid["Black"] + laid["White"]]
    assert len(set(cells)) == len(cells), "no cell is used twice"
    run_while("rest")
    return losers


def finish_match(result: str) -> None:
    assert state["phase"] == "over" and state["round"] == 12
    assert banners == [result], banners
    banners.clear()
    press(" ")
    assert state["phase"] == "menu"


def two_people() -> None:
    press("2", "2", " ")
    assert black["kind"] == white["kind"] == "Person"
    both = ["Black", "White"]

    # Both enter one empty cell, head on and then from the side.
    put((5, 10), (5, 20))
    assert play_round() == both and len(laid["Black"]) == 3
    put((5, 10), (10, 15), white_direction=0)
    assert play_round() == both and len(laid["Black"]) == 3
    # Nose to nose, they cannot pass through each other.
    put((5, 10), (5, 21))
    assert play_round() == both and len(laid["Black"]) == 4
    # Both hit a wall in one tick: the left and right, then the top and bottom.
    assert play_round() == both and len(laid["Black"]) == 62
    assert play_round(keys_at({0: ["w", "DOWN"]})) == both
    assert (black["score"], white["score"]) == (0, 0)

    # One tick apart is not a double crash.
    put((3, 10), (4, 60))
    assert play_round(keys_at({0: ["W", "UP"]})) == ["Black"]
    # Reversing is a crash, on the first move or later.
    assert play_round(keys_at({0: ["LEFT", "a"]})) == ["Black"] and laid["Black"] == []
    assert play_round(keys_at({3: ["RIGHT"]})) == ["White"]
    # Two presses in one tick are two turns, here into Black's own trail.
    put((10, 10), (2, 60))
    assert play_round(keys_at({3: ["w", "w", "a"], 5: ["s"]})) == ["Black"]
    assert laid["Black"] == [(10, 11, "|"), (10, 12, "|"), (10, 13, "|"), (10, 14, "\\"), (9, 14, "/")]
    # The other trail blocks the way, and so does a start.
    put((5, 10), (12, 12), white_direction=0)
    assert play_round() == ["White"] and laid["White"][-1] == (7, 12, "-")
    put((5, 10), (4, 14))
    assert play_round(keys_at({3: ["DOWN"]})) == ["White"] and laid["White"][-1] == (4, 11, "|")
    assert (black["score"], white["score"]) == (3, 3)
    assert play_round(keys_at({2: ["a", "RIGHT"]})) == both
    finish_match("The match is a draw")


def computers(kinds: tuple[str, str]) -> tuple[int, int]:
    for player, kind in zip(game.players, kinds, strict=True):
        while player["kind"] != kind:
            click(player["name"])
    click("Start")
    rounds = [play_round() for _ in range(12)]
    score = black["score"], white["score"]
    assert score == (rounds.count(["White"]), rounds.count(["Black"]))
    leader = "Black" if score[0] > score[1] else "White"
    finish_match("The match is a draw" if score[0] == score[1] else f"{leader} wins the match!")
    return score


def setup() -> None:
    random.seed(1)
    paint.standing = watch(paint.standing, laid)
    paint.fallen = watch(paint.fallen, fell)
    paint.banner = watch_banner
    game.setup()
    two_people()
    plain, clever = computers(("Computer", "Clever"))
    assert clever >= 8, f"the flood fill won only {clever} rounds to {plain}"
    print("ok")


def draw() -> None:
    pass
