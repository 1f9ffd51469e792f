"""Everything that Domino draws.

The canvas keeps its picture from frame to frame, so
a move paints only the cells that have changed.
"""

CELL = 12
WALL = 12
BAR = 60

NIGHT = "#1E2140"
FELT = "#2F9484"
SHADOW = "#1F6B62"
VIOLET = "#7C6CFF"
AMBER = "#FFB648"
PINK = "#FF6B81"
CREAM = "#F4F1EA"
INK = "#12142B"

BODY = {"Black": INK, "White": CREAM}
SPOTS = {"Black": CREAM, "White": INK}
KEYS = {"Black": "W A S D", "White": "arrow keys"}
STYLE = {"Computer": "wanders", "Clever": "counts room"}

# How far each tile is turned from upright, in degrees.
ANGLES = {"|": 0, "/": 45, "-": 90, "\\": 135}

# Where the spots go on half a domino.
PATTERNS = [
    [(0, 0)],
    [(-1, -1), (1, 1)],
    [(-1, 1), (0, 0), (1, -1)],
    [(-1, -1), (-1, 1), (1, -1), (1, 1)],
]

# The middle of each button, then its width and height.
BUTTONS = {
    "Black": (258, 180, 380, 110),
    "White": (678, 180, 380, 110),
    "Start": (468, 300, 300, 56),
}


def open_canvas(rows: int, columns: int) -> None:
    wide = columns * CELL + 2 * WALL
    size(wide, BAR + rows * CELL + 2 * WALL)
    rectMode(CENTER)
    textAlign(CENTER, CENTER)
    noStroke()


def write(
    words: str, x: float, y: float, tall: int, ink: str
) -> None:
    fill(ink)
    textSize(tall)
    text(words, x, y)


def table(rows: int, columns: int) -> None:
    background(NIGHT)
    x, y = width / 2, (height + BAR) / 2
    fill(VIOLET)
    rect(x, y, width - 6, height - BAR - 6, 9)
    fill(FELT)
    rect(x, y, columns * CELL + 2, rows * CELL + 2)


def go_to(row: int, column: int) -> None:
    """Wipe a cell, and make its middle the point 0, 0."""
    resetMatrix()
    x = WALL + (column + 0.5) * CELL
    translate(x, BAR + WALL + (row + 0.5) * CELL)
    fill(FELT)
    square(0, 0, CELL)


def cross(colour: str, length: int) -> None:
    rotate(radians(45))
    fill(colour)
    rect(0, 0, length, 2.5, 1)
    rect(0, 0, 2.5, length, 1)


def face(name: str, top: int, bottom: int) -> None:
    """A whole domino, upright, with its spots showing."""
    fill(BODY[name])
    rect(0, 0, 6.6, 11.4, 1.6)
    fill(SPOTS[name])
    rect(0, 0, 5, 0.6)
    for x, y in PATTERNS[top - 1]:
        circle(x * 1.4, y * 1.3 - 2.9, 1.5)
    for x, y in PATTERNS[bottom - 1]:
        circle(x * 1.4, y * 1.3 + 2.9, 1.5)


def start(row: int, column: int, name: str) -> None:
    go_to(row, column)
    cross(BODY[name], 12)
    resetMatrix()


def standing(
    field: list, row: int, column: int, name: str
) -> None:
    """A domino on its edge: narrow, with a shadow."""
    angle = radians(ANGLES[field[row][column]])
    go_to(row, column)
    pushMatrix()
    translate(1.3, 0.6)
    rotate(angle)
    fill(SHADOW)
    rect(0, 0, 4.4, 10, 1.2)
    popMatrix()
    rotate(angle)
    fill(BODY[name])
    rect(0, 0, 4, 10.6, 1.2)
    fill(SPOTS[name])
    rect(0, 0, 2.8, 0.6)
    circle(0, -2.7, 1.4)
    circle(0, 2.7, 1.4)
    resetMatrix()


def fallen(
    field: list, row: int, column: int, name: str
) -> None:
    go_to(row, column)
    rotate(radians(ANGLES[field[row][column]]))
    face(name, 1 + (row + column) % 4, 1 + column % 3)
    resetMatrix()


def head(player: dict) -> None:
    row, column = player["cell"]
    go_to(row, column)
    rotate(radians(90 * player["direction"]))
    fill(AMBER)
    circle(0, 0, 11.6)
    fill(BODY[player["name"]])
    circle(0, 0, 9)
    fill(SPOTS[player["name"]])
    triangle(0, -3.4, 2.6, 1.8, -2.6, 1.8)
    resetMatrix()


def crash(player: dict) -> None:
    row, column = player["cell"]
    go_to(row, column)
    fill(PINK)
    circle(0, 0, 11.6)
    cross(CREAM, 8)
    resetMatrix()


def badge(name: str, x: int, y: int, zoom: float) -> None:
    """A big domino on a patch of felt."""
    translate(x, y)
    scale(zoom)
    fill(FELT)
    circle(0, 0, 16)
    rotate(radians(20))
    face(name, 3, 4)
    resetMatrix()


def score_bar(
    black: dict, white: dict, title: str, news: str
) -> None:
    fill(NIGHT)
    rect(width / 2, BAR / 2, width, BAR)
    badge("Black", 36, 31, 3)
    badge("White", width - 36, 31, 3)
    write(str(black["score"]), 96, 31, 40, CREAM)
    write(str(white["score"]), width - 96, 31, 40, CREAM)
    write(title, width / 2 - 170, 31, 28, CREAM)
    write(news, width / 2 + 140, 31, 28, AMBER)


def banner(words: str) -> None:
    x, y = width / 2, (height + BAR) / 2
    fill(NIGHT)
    rect(x, y, 600, 140, 18)
    write(words, x, y - 22, 44, AMBER)
    write("Space to play again", x, y + 34, 26, CREAM)


def card(player: dict) -> None:
    name, kind = player["name"], player["kind"]
    x, y, wide, tall = BUTTONS[name]
    fill("#32376B")
    rect(x, y, wide, tall, 16)
    badge(name, x - 134, y, 5)
    write(f"{name}: {kind}", x + 44, y - 18, 30, CREAM)
    note = KEYS[name] if kind == "Person" else STYLE[kind]
    write(note, x + 44, y + 22, 26, AMBER)


def menu(black: dict, white: dict) -> None:
    background(NIGHT)
    write("D O M I N O", width / 2, 44, 52, CREAM)
    tip = "Click a side to change it, or press 1 or 2"
    write(tip, width / 2, 96, 24, "#B9B4E8")
    card(black)
    card(white)
    x, y, wide, tall = BUTTONS["Start"]
    fill(AMBER)
    rect(x, y, wide, tall, 28)
    write("Start (Space)", x, y, 30, INK)


def button_at(x: int, y: int) -> str | None:
    for name in BUTTONS:
        middle_x, middle_y, wide, tall = BUTTONS[name]
        if abs(x - middle_x) <= wide / 2:
            if abs(y - middle_y) <= tall / 2:
                return name
    return None
