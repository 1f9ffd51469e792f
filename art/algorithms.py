"""Draws the cover of the algorithms chapter, and its game's tiles and sprites. Run it from the repository root."""

from itertools import pairwise
from pathlib import Path

from orc_people import HERO, LEFT, ORC, RIGHT, gem, walking
from orc_pixels import stamp
from orc_tiles import TILES
from PIL import Image, ImageDraw

CHAPTER = Path("lessons/algorithms")
SCALE = 4
NIGHT, GLOW, TILE, DIM = "#1E2140", "#262A52", "#343970", "#4A5090"
VIOLET, SHADE, MINT, AMBER, CORAL, SKY, CHALK = (
    "#7C6CFF", "#6354DB", "#3DD6B0", "#FFB648", "#FF6B81", "#5AB8FF", "#F4F1EA",
)  # fmt: skip

MAZE = (".....#", ".###..", "...#..", "##.#.#", "...#..")
# The shortest way through it, as (row, column).
ROUTE = ((2, 1), (2, 0), (1, 0), (0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 4), (2, 4), (3, 4), (4, 4), (4, 5))
CELL = 52

Point = tuple[float, float]

image = Image.new("RGBA", (640 * SCALE, 320 * SCALE), NIGHT)
pen = ImageDraw.Draw(image)


def box(x: float, y: float, width: float, height: float, radius: float, colour: str) -> None:
    pen.rounded_rectangle([value * SCALE for value in (x, y, x + width, y + height)], radius * SCALE, colour)


def disc(x: float, y: float, radius: float, colour: str) -> None:
    pen.ellipse([value * SCALE for value in (x - radius, y - radius, x + radius, y + radius)], colour)


def stroke(start: Point, end: Point, weight: float, colour: str) -> None:
    pen.line([value * SCALE for value in (*start, *end)], colour, round(weight * SCALE))
    disc(*start, weight / 2, colour)
    disc(*end, weight / 2, colour)


def tree() -> None:
    """A search tree, with the way down to one leaf lit."""
    nodes = ((146, 42), (90, 86), (202, 86), (60, 134), (120, 134), (172, 134), (232, 134))
    lit = (0, 1, 4)
    for child in range(1, len(nodes)):
        stroke(nodes[(child - 1) // 2], nodes[child], 5 if child in lit else 3, AMBER if child in lit else DIM)
    for number, centre in enumerate(nodes):
        disc(*centre, 16, AMBER if number in lit else SKY)
        disc(*centre, 12, NIGHT)
        disc(*centre, 7, CHALK if number == lit[-1] else TILE)


def bars() -> None:
    """One swap away from sorted."""
    heights = (26, 40, 70, 54, 84, 98, 112)
    colours = (VIOLET, VIOLET, CORAL, CORAL, MINT, MINT, MINT)
    for number, (height, colour) in enumerate(zip(heights, colours, strict=True)):
        box(38 + number * 32, 292 - height, 25, height, 6, colour)
    pen.arc([value * SCALE for value in (112, 190, 149, 227)], 180, 360, CHALK, 4 * SCALE)
    for x in (114, 147):
        pen.polygon([((x + dx) * SCALE, y * SCALE) for dx, y in ((-7, 207), (7, 207), (0, 217))], CHALK)


def centre_of(row: int, column: int) -> Point:
    return 326 + column * CELL, 56 + row * CELL


def maze() -> None:
    left, top = centre_of(0, 0)
    box(left - 33, top - 33, len(MAZE[0]) * CELL + 14, len(MAZE) * CELL + 14, 16, GLOW)
    for row, line in enumerate(MAZE):
        for column, mark in enumerate(line):
            x, y = centre_of(row, column)
            box(x - 24, y - 24, 48, 48, 9, SHADE if mark == "#" else TILE)
            if mark == "#":
                box(x - 24, y - 24, 48, 41, 9, VIOLET)
    for here, there in pairwise(ROUTE):
        stroke(centre_of(*here), centre_of(*there), 5, AMBER)
        disc(*centre_of(*there), 7, AMBER)


def sparkles() -> None:
    for x, y, size, colour in ((36, 44, 8, MINT), (256, 36, 6, CORAL), (34, 196, 6, AMBER)):
        waist = size * 0.28
        corners = [(0, -size), (waist, -waist), (size, 0), (waist, waist)]
        corners += [(-dx, -dy) for dx, dy in corners]
        pen.polygon([((x + dx) * SCALE, (y + dy) * SCALE) for dx, dy in corners], colour)


def cover() -> Image.Image:
    disc(140, 190, 136, GLOW)
    tree()
    bars()
    maze()
    sparkles()
    # The sprites go on after the shrinking, so that their pixels stay sharp.
    small = image.resize((640, 320), Image.Resampling.LANCZOS)
    for sprite, tile in ((walking(ORC, LEFT, 1), ROUTE[0]), (walking(HERO, RIGHT, 1), ROUTE[-1])):
        x, y = centre_of(*tile)
        stamp(small, sprite.resize((64, 64), Image.Resampling.NEAREST), round(x) - 32, round(y) - 38)
    return small.convert("RGB")


def main() -> None:
    # A program can open only the files of its own chapter, so this one needs its own set.
    data = CHAPTER / "data"
    data.mkdir(exist_ok=True)
    for number, tile in enumerate(TILES):
        tile().save(data / f"tile{number}.png", optimize=True)
    for name, figure in (("hero", HERO), ("orc", ORC)):
        for direction in range(4):
            for pose in range(2):
                walking(figure, direction, pose).save(data / f"{name}{direction}{pose}.png", optimize=True)
    gem().save(data / "gem.png", optimize=True)
    cover().save(CHAPTER / "cover.png", optimize=True)


if __name__ == "__main__":
    main()
