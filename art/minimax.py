"""Draws the cover of the minimax chapter: a robot thinking through a game tree."""

from PIL import Image, ImageDraw

SCALE = 4
NIGHT, GLOW, TILE, DIM = "#1E2140", "#262A52", "#343970", "#4A5090"
VIOLET, SHADE, MINT, AMBER, CORAL, SKY, CHALK = (
    "#7C6CFF", "#6354DB", "#3DD6B0", "#FFB648", "#FF6B81", "#5AB8FF", "#F4F1EA",
)  # fmt: skip

Point = tuple[float, float]

image = Image.new("RGB", (640 * SCALE, 320 * SCALE), NIGHT)
pen = ImageDraw.Draw(image)


def box(x: float, y: float, width: float, height: float, radius: float, colour: str) -> None:
    pen.rounded_rectangle([value * SCALE for value in (x, y, x + width, y + height)], radius * SCALE, colour)


def disc(x: float, y: float, radius: float, colour: str) -> None:
    pen.ellipse([value * SCALE for value in (x - radius, y - radius, x + radius, y + radius)], colour)


def stroke(start: Point, end: Point, weight: float, colour: str) -> None:
    pen.line([value * SCALE for value in (*start, *end)], colour, round(weight * SCALE))
    disc(*start, weight / 2, colour)
    disc(*end, weight / 2, colour)


def curve(x: float, y: float, radius: float, start: int, end: int, weight: float, colour: str) -> None:
    bounds = [value * SCALE for value in (x - radius, y - radius, x + radius, y + radius)]
    pen.arc(bounds, start, end, colour, round(weight * SCALE))


def board(centre: Point, side: float, key: str, rim: str) -> None:
    left, top = centre[0] - side / 2, centre[1] - side / 2
    box(left - 5, top - 5, side + 10, side + 10, 10, rim)
    box(left - 2.5, top - 2.5, side + 5, side + 5, 8, NIGHT)
    cell = side / 3
    for place, mark in enumerate(key):
        x, y = left + (place % 3 + 0.5) * cell, top + (place // 3 + 0.5) * cell
        box(x - cell / 2 + 1, y - cell / 2 + 1, cell - 2, cell - 2, 4, TILE)
        arm = cell * 0.2
        if mark == "X":
            stroke((x - arm, y - arm), (x + arm, y + arm), cell * 0.14, CORAL)
            stroke((x - arm, y + arm), (x + arm, y - arm), cell * 0.14, CORAL)
        elif mark == "O":
            curve(x, y, cell * 0.31, 0, 360, cell * 0.14, MINT)


def tree() -> None:
    """X's middle move is a fork, so both of its branches are lit."""
    root = (430, 58)
    children = [((305, 162), "X.XX.OOXO"), ((430, 162), ".XXX.OOXO"), ((555, 162), "..XXXOOXO")]
    replies = [(0, 284, "XOXX.OOXO"), (1, 392, "OXXX.OOXO"), (1, 468, ".XXXOOOXO"), (2, 576, ".OXXXOOXO")]
    for parent, x, _ in replies:
        stroke(children[parent][0], (x, 266), 4 if parent == 1 else 3, AMBER if parent == 1 else DIM)
    for number, (centre, _) in enumerate(children):
        stroke(root, centre, 5 if number == 1 else 3, AMBER if number == 1 else DIM)
    board(root, 69, "..XX.OOXO", CHALK)
    for number, (centre, key) in enumerate(children):
        board(centre, 60, key, AMBER if number == 1 else DIM)
    for parent, x, key in replies:
        board((x, 266), 51, key, AMBER if parent == 1 else DIM)


def robot() -> None:
    disc(124, 214, 122, GLOW)
    stroke((66, 262), (44, 300), 15, SHADE)
    stroke((180, 258), (214, 232), 15, SHADE)
    stroke((214, 232), (220, 200), 15, SHADE)
    disc(221, 194, 13, SKY)
    stroke((224, 188), (234, 172), 8, SKY)
    disc(42, 304, 13, SKY)
    box(108, 216, 32, 28, 4, SHADE)
    box(66, 236, 116, 110, 26, VIOLET)
    box(92, 260, 64, 36, 10, NIGHT)
    for x, colour in ((107, CORAL), (124, AMBER), (141, MINT)):
        disc(x, 278, 6, colour)
    stroke((124, 116), (124, 90), 5, SHADE)
    disc(124, 84, 10, AMBER)
    box(42, 150, 164, 40, 9, SHADE)
    box(54, 114, 140, 110, 30, VIOLET)
    box(68, 130, 112, 76, 22, NIGHT)
    for x in (101, 149):
        disc(x, 161, 14, CHALK)
        disc(x + 4, 157, 7.5, NIGHT)
        disc(x + 6.5, 154.5, 2.4, CHALK)
    curve(125, 176, 18, 35, 145, 4, MINT)
    disc(83, 185, 6, CORAL)
    disc(166, 185, 6, CORAL)
    for x, y, radius in ((212, 104, 5), (244, 82, 7), (286, 64, 9), (338, 55, 11)):
        disc(x, y, radius, CHALK)


def sparkles() -> None:
    for x, y, size, colour in ((44, 48, 8, SKY), (176, 36, 6, AMBER), (538, 42, 9, MINT), (602, 84, 6, CORAL)):
        waist = size * 0.28
        corners = [(0, -size), (waist, -waist), (size, 0), (waist, waist)]
        corners += [(-dx, -dy) for dx, dy in corners]
        pen.polygon([((x + dx) * SCALE, (y + dy) * SCALE) for dx, dy in corners], colour)


if __name__ == "__main__":
    robot()
    tree()
    sparkles()
    image.resize((640, 320), Image.Resampling.LANCZOS).save("lessons/minimax/cover.png", optimize=True)
