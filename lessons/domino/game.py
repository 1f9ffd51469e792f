"""Domino: lay a trail, and do not hit anything."""

from random import choice, randint

import paint

ROWS = 22
COLUMNS = 76
ROUNDS = 12
SPEED = 12  # Moves a second.
TOPPLE_SPEED = 40  # Frames a second while tiles fall.
ENOUGH = 50  # The clever player counts no further.

# 0 is up, 1 is right, 2 is down, 3 is left.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
LAYING = r"-\X/\|/XX/-\/X\|"
FALLEN = r"|/X\/-\XX\|/\X/-"
KINDS = ["Person", "Computer", "Clever"]

Field = list[list[str]]

black: dict = {
    "name": "Black",
    "kind": "Person",
    "keys": ["w", "d", "s", "a"],
    "score": 0,
    "trail": [],
}
white: dict = {
    "name": "White",
    "kind": "Computer",
    "keys": [UP, RIGHT, DOWN, LEFT],
    "score": 0,
    "trail": [],
}
players = [black, white]

# The phases: menu, ready, moving, toppling, rest, over.
game: dict = {"phase": "menu", "round": 0, "wait": 0}


# The rules


def ahead(row: int, column: int, direction: int) -> tuple:
    down, across = STEPS[direction]
    return row + down, column + across


def is_free(field: Field, row: int, column: int) -> bool:
    return (
        0 <= row < len(field)
        and 0 <= column < len(field[row])
        and field[row][column] == " "
    )


def tile(previous: int, current: int) -> str:
    return LAYING[previous * 4 + current]


def topple_one(field: Field, trail: list) -> tuple | None:
    if len(trail) == 0:
        return None
    row, column, code = trail.pop()
    field[row][column] = FALLEN[code]
    return row, column


def next_cell(player: dict) -> tuple:
    row, column = player["cell"]
    return ahead(row, column, player["direction"])


def who_crashes(field: Field) -> list:
    if next_cell(black) == next_cell(white):
        return [black, white]
    losers = []
    for player in players:
        row, column = next_cell(player)
        if not is_free(field, row, column):
            losers.append(player)
    return losers


def match_result() -> str:
    if black["score"] > white["score"]:
        return "Black wins the match!"
    if white["score"] > black["score"]:
        return "White wins the match!"
    return "The match is a draw"


# The computer players


def free_directions(
    field: Field, row: int, column: int
) -> list:
    free = []
    for direction in range(4):
        r, c = ahead(row, column, direction)
        if is_free(field, r, c):
            free.append(direction)
    return free


def wander(field: Field, player: dict) -> None:
    row, column = player["cell"]
    free = list(free_directions(field, row, column))
    blocked = player["direction"] not in free
    if len(free) > 0 and (blocked or player["run"] == 0):
        player["direction"] = choice(free)
        player["run"] = randint(1, 10)
    player["run"] -= 1


def room(
    field: Field, row: int, column: int, limit: int
) -> int:
    if not is_free(field, row, column):
        return 0
    seen = [(row, column)]
    to_visit = [(row, column)]
    while len(to_visit) > 0 and len(seen) < limit:
        row, column = to_visit.pop()
        for down, across in STEPS:
            r, c = row + down, column + across
            if (r, c) not in seen and is_free(field, r, c):
                seen.append((r, c))
                to_visit.append((r, c))
    return min(len(seen), limit)


def clever(
    field: Field, row: int, column: int, direction: int
) -> int:
    best = direction
    most = 0
    for turn in range(4):
        way = (direction + turn) % 4
        r, c = ahead(row, column, way)
        space = room(field, r, c, ENOUGH)
        if space == ENOUGH:
            return way
        if space > most:
            best = way
            most = space
    return best


# One round


def start_round() -> None:
    game["round"] += 1
    game["field"] = [[" "] * COLUMNS for _ in range(ROWS)]
    paint.table(ROWS, COLUMNS)
    row = randint(4, ROWS - 5)
    place(black, row, 12, 1)
    place(white, ROWS - 1 - row, COLUMNS - 13, 3)
    announce("Get ready...")
    game["phase"] = "ready"
    game["wait"] = SPEED * 2


def place(
    player: dict, row: int, column: int, direction: int
) -> None:
    player["trail"] = []  # A stack of tiles.
    player["turns"] = []  # A queue of key presses.
    player["run"] = 0
    player["direction"] = direction
    game["field"][row][column] = "X"
    paint.start(row, column, player["name"])
    player["cell"] = (row, column)
    step_forward(player)


def step_forward(player: dict) -> None:
    row, column = next_cell(player)
    player["cell"] = (row, column)
    player["previous"] = player["direction"]
    game["field"][row][column] = "O"  # Heads block too.
    paint.head(player)


def steer(field: Field, player: dict) -> None:
    if player["kind"] == "Computer":
        wander(field, player)
    elif player["kind"] == "Clever":
        row, column = player["cell"]
        way = player["direction"]
        way = clever(field, row, column, way)
        player["direction"] = way
    elif len(player["turns"]) > 0:
        player["direction"] = player["turns"].pop(0)


def lay(field: Field, player: dict) -> None:
    row, column = player["cell"]
    previous = player["previous"]
    current = player["direction"]
    field[row][column] = tile(previous, current)
    code = previous * 4 + current
    player["trail"].append((row, column, code))
    paint.standing(field, row, column, player["name"])


def move_players(field: Field) -> None:
    # Both choose before either moves, so it is fair.
    for player in players:
        steer(field, player)
    losers = who_crashes(field)
    if len(losers) > 0:
        end_round(losers)
        return
    for player in players:
        lay(field, player)
        step_forward(player)


def end_round(losers: list) -> None:
    if len(losers) == 2:
        announce("Both crash: no point")
    else:
        winner = white if losers[0] is black else black
        winner["score"] += 1
        announce(winner["name"] + " scores!")
    for player in losers:
        paint.crash(player)
    game["losers"] = losers
    game["phase"] = "toppling"
    frameRate(TOPPLE_SPEED)


def topple_trails(field: Field) -> None:
    standing = 0
    for player in game["losers"]:
        trail = player["trail"]
        # A long trail falls several tiles a frame.
        for _ in range(1 + len(trail) // 100):
            cell = topple_one(field, trail)
            if cell is not None:
                row, column = cell
                name = player["name"]
                paint.fallen(field, row, column, name)
        standing += len(trail)
    if standing == 0:
        game["phase"] = "rest"
        game["wait"] = SPEED
        frameRate(SPEED)


def announce(news: str) -> None:
    title = f"Round {game['round']} of {ROUNDS}"
    paint.score_bar(black, white, title, news)


# The match


def show_menu() -> None:
    game["phase"] = "menu"
    paint.menu(black, white)


def change_kind(player: dict) -> None:
    index = KINDS.index(player["kind"])
    player["kind"] = KINDS[(index + 1) % len(KINDS)]
    show_menu()


def start_match() -> None:
    game["round"] = 0
    for player in players:
        player["score"] = 0
    start_round()


def remember_turn(player: dict, direction: int) -> None:
    # Two quick presses become two moves, in order.
    turns = player["turns"]
    last = player["direction"]
    if len(turns) > 0:
        last = turns[-1]
    if direction != last and len(turns) < 2:
        turns.append(direction)


def setup() -> None:
    paint.open_canvas(ROWS, COLUMNS)
    frameRate(SPEED)
    show_menu()


def draw() -> None:
    phase = game["phase"]
    if game["wait"] > 0:
        game["wait"] -= 1
    elif phase == "ready":
        announce("Go!")
        game["phase"] = "moving"
    elif phase == "moving":
        move_players(game["field"])
    elif phase == "toppling":
        topple_trails(game["field"])
    elif phase == "rest" and game["round"] < ROUNDS:
        start_round()
    elif phase == "rest":
        paint.banner(match_result())
        game["phase"] = "over"


def keyPressed() -> None:
    pressed = keyCode if key == CODED else key.lower()
    if game["phase"] == "menu":
        if pressed == "1":
            change_kind(black)
        elif pressed == "2":
            change_kind(white)
        elif pressed == " ":
            start_match()
    elif game["phase"] == "over":
        if pressed == " ":
            show_menu()
    else:
        for player in players:
            if pressed in player["keys"]:
                direction = player["keys"].index(pressed)
                remember_turn(player, direction)


def mousePressed() -> None:
    if game["phase"] == "over":
        show_menu()
    elif game["phase"] == "menu":
        button = paint.button_at(mouseX, mouseY)
        if button == "Black":
            change_kind(black)
        elif button == "White":
            change_kind(white)
        elif button == "Start":
            start_match()
