"""The colours and shapes of the game."""

NIGHT = "#1E2140"
TILE = "#2E3260"
LIT_TILE = "#3D4280"
CREAM = "#F4F1EA"
VIOLET = "#7C6CFF"
CORAL = "#FF6B81"
MINT = "#3DD6B0"

# A box is (left, top, width, height).
Box = tuple[int, int, int, int]
BOARD = (15, 15, 300, 300)
OPPONENT = (330, 212, 170, 44)
NEW_GAME = (330, 266, 170, 44)


def mouse_over(box: Box) -> bool:
    left, top, across, down = box
    x = mouseX - left
    y = mouseY - top
    return 0 <= x < across and 0 <= y < down


def colour_of(mark: str) -> str:
    if mark == "X":
        return CORAL
    return MINT


def cross(x: int, y: int, span: int, ink: str) -> None:
    thickness = span / 4.5
    noStroke()
    fill(ink)
    pushMatrix()
    translate(x, y)
    rotate(QUARTER_PI)
    rectMode(CENTER)
    rect(0, 0, span * 1.2, thickness, thickness / 2)
    rect(0, 0, thickness, span * 1.2, thickness / 2)
    rectMode(CORNER)
    popMatrix()


def nought(x: int, y: int, span: int, ink: str) -> None:
    noFill()
    stroke(ink)
    strokeWeight(span / 4.5)
    circle(x, y, span * 0.84)


def piece(mark: str, x: int, y: int, ink: str) -> None:
    if mark == "X":
        cross(x, y, 56, ink)
    else:
        nought(x, y, 56, ink)


def tile_box(i: int, j: int) -> Box:
    left, top, _, _ = BOARD
    return (left + j * 100, top + i * 100, 100, 100)


def tile(i: int, j: int, colour: str) -> None:
    left, top, _, _ = tile_box(i, j)
    noStroke()
    fill(colour)
    rect(left + 5, top + 5, 90, 90, 16)


def tile_mark(i: int, j: int, mark: str, ink: str) -> None:
    left, top, _, _ = tile_box(i, j)
    piece(mark, left + 50, top + 50, ink)


def button(box: Box, label: str, colour: str) -> None:
    left, top, across, down = box
    noStroke()
    if mouse_over(box):
        stroke(CREAM)
        strokeWeight(2)
    fill(colour)
    rect(left, top, across, down, 12)
    fill(CREAM)
    textSize(17)
    textAlign(CENTER, CENTER)
    text(label, left + across / 2, top + down / 2)


def table(
    board: list[list[str | None]], computer: str | None
) -> None:
    """Draws the board and the two buttons."""
    background(NIGHT)
    for i in range(3):
        for j in range(3):
            mark = board[i][j]
            if mark is not None:
                tile(i, j, TILE)
                tile_mark(i, j, mark, colour_of(mark))
            elif mouse_over(tile_box(i, j)):
                tile(i, j, LIT_TILE)
            else:
                tile(i, j, TILE)
    if computer is None:
        button(OPPONENT, "Two players", LIT_TILE)
    else:
        label = "Computer is " + computer
        button(OPPONENT, label, LIT_TILE)
    button(NEW_GAME, "New game", VIOLET)


def winning_line(
    cells: list[tuple[int, int]], mark: str
) -> None:
    for i, j in cells:
        tile(i, j, colour_of(mark))
        tile_mark(i, j, mark, NIGHT)


def face(mark: str, x: int, y: int) -> None:
    """Draws a mark as a round, smiling character."""
    noStroke()
    fill(colour_of(mark))
    if mark == "X":
        cross(x, y, 104, CORAL)
        circle(x, y, 62)
    else:
        circle(x, y, 96)
        fill(CREAM)
        circle(x, y, 60)
    fill(NIGHT)
    circle(x - 11, y - 6, 8)
    circle(x + 11, y - 6, 8)
    arc(x, y + 5, 20, 20, 0, PI)


def status(mark: str | None, message: str) -> None:
    """Shows one player, or both for None, and a message."""
    pushMatrix()
    translate(415, 84)
    if mark is None:
        scale(0.75)
        face("X", -58, 0)
        face("O", 58, 0)
    else:
        face(mark, 0, 0)
    popMatrix()
    fill(CREAM)
    textSize(26)
    textAlign(CENTER, CENTER)
    text(message, 415, 168)
