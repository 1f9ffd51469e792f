"""Draws the cover of the Alchemy chapter. Run it from the repository root."""

import math
from collections.abc import Callable

from PIL import Image, ImageColor, ImageDraw

WIDTH, HEIGHT, SCALE = 640, 320, 4
NIGHT, CREAM = "#1E2140", "#F4F1EA"
VIOLET, MINT, AMBER, ROSE, SKY = "#7C6CFF", "#3DD6B0", "#FFB648", "#FF6B81", "#5AB8FF"

Point = tuple[float, float]


def blend(first: str, second: str, amount: float) -> str:
    pairs = zip(ImageColor.getrgb(first), ImageColor.getrgb(second), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * amount):02x}" for a, b in pairs)


class Pen:
    """Draws in the cover's own pixels, around an origin and at a size of its own."""

    def __init__(self, image: Image.Image, x: float = 0, y: float = 0, size: float = 1) -> None:
        self.image, self.x, self.y, self.size = image, x, y, size
        self.draw = ImageDraw.Draw(image)

    def at(self, x: float, y: float, size: float = 1) -> "Pen":
        return Pen(self.image, self.x + x * self.size, self.y + y * self.size, self.size * size)

    def place(self, *points: Point) -> list[Point]:
        return [((self.x + x * self.size) * SCALE, (self.y + y * self.size) * SCALE) for x, y in points]

    def oval(self, x: float, y: float, across: float, down: float, colour: str) -> None:
        self.draw.ellipse(self.place((x - across, y - down), (x + across, y + down)), colour)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self.oval(x, y, radius, radius, colour)

    def box(self, x: float, y: float, width: float, height: float, radius: float, colour: str) -> None:
        self.draw.rounded_rectangle(self.place((x, y), (x + width, y + height)), radius * self.size * SCALE, colour)

    def shape(self, points: list[Point], colour: str) -> None:
        self.draw.polygon(self.place(*points), colour)

    def stroke(self, points: list[Point], width: float, colour: str) -> None:
        self.draw.line(self.place(*points), colour, round(width * self.size * SCALE))
        for x, y in points:
            self.disc(x, y, width / 2, colour)


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    angles = [math.radians(start + (end - start) * step / 40) for step in range(41)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def drop(pen: Pen, colour: str, lean: float = 0) -> None:
    pen.shape([(lean, -12), *arc(0, 3, 8, -30, 210)], colour)


def water(pen: Pen) -> None:
    drop(pen, SKY)
    pen.stroke(arc(0, 3, 5, 110, 170), 1.6, CREAM)


def fire(pen: Pen) -> None:
    drop(pen, ROSE, 2)
    pen.shape([(-8, 3), (-7, -7), (0, 0)], ROSE)
    drop(pen.at(0, 4.5, 0.55), AMBER, -1)


def wind(pen: Pen) -> None:
    pen.stroke([(-10, -2), *arc(3, -6, 4, 90, -170)], 2.2, CREAM)
    pen.stroke([(-7, 3), *arc(7, 6.5, 3.5, -90, 160)], 2.2, CREAM)
    pen.stroke([(-10, 8), (-2, 8)], 2.2, CREAM)


def earth(pen: Pen) -> None:
    pen.shape([(-1, 9), (6, -3), (12, 9)], blend(AMBER, NIGHT, 0.35))
    pen.shape([(-12, 9), (-3, -9), (7, 9)], AMBER)
    pen.shape([(-6, -3), (-3, -9), (0.3, -3), (-3, -1)], CREAM)


def cloud(pen: Pen, colour: str) -> None:
    pen.box(-12, -2, 24, 10, 5, colour)
    pen.disc(-4, -3, 5, colour)
    pen.disc(3, -3.5, 6.2, colour)


def steam(pen: Pen) -> None:
    cloud(pen, CREAM)


def smoke(pen: Pen) -> None:
    for x, y, radius in [(-7, 9, 2.2), (-3, 3, 4), (3, -4, 6.5), (8, -1, 4), (-3, -5, 4)]:
        pen.disc(x, y, radius, blend(VIOLET, CREAM, 0.4))


def wave(pen: Pen) -> None:
    for y in (-6, 0, 6):
        pen.stroke([(x / 2, y + 1.8 * math.sin(x / 3.6)) for x in range(-20, 21)], 2.4, SKY)


def plant(pen: Pen) -> None:
    pen.stroke([(0, 11), (0, -1)], 2, MINT)
    pen.shape(arc(10, 0, 10, 180, 270) + arc(0, -10, 10, 0, 90), MINT)
    pen.shape(arc(-9, 5, 9, 270, 360) + arc(0, -4, 9, 90, 180), MINT)


def lava(pen: Pen) -> None:
    pen.shape([(-11, 10), (-4, -3), (4, -3), (11, 10)], blend(ROSE, NIGHT, 0.35))
    pen.shape([(-6, 1), (-4, -3), (4, -3), (6, 1), (3, 0), (1, 5), (-2, 0)], AMBER)
    for x, y in [(-5, -8), (0, -10), (5, -7)]:
        pen.disc(x, y, 1.8, ROSE)


def dust(pen: Pen) -> None:
    for step in range(12):
        reach, angle = 3.1 * math.sqrt(step + 0.4), step * 2.4
        pen.disc(reach * math.cos(angle), reach * math.sin(angle), 2.1 - step * 0.08, blend(AMBER, CREAM, 0.4))


Icon = Callable[[Pen], None]
STARTERS: list[Icon] = [water, fire, wind, earth]
PRODUCTS: dict[tuple[int, int], Icon] = {
    (0, 1): steam,
    (0, 2): wave,
    (0, 3): plant,
    (1, 2): smoke,
    (1, 3): lava,
    (2, 3): dust,
}


def sparkle(pen: Pen, colour: str) -> None:
    pen.shape([(0, -4), (1, -1), (4, 0), (1, 1), (0, 4), (-1, 1), (-4, 0), (-1, -1)], colour)


def matrix(pen: Pen) -> None:
    """The recipes of the first four elements, with steam and its mirror lit."""
    pitch = 50
    for number, icon in enumerate(STARTERS):
        icon(pen.at(number * pitch, -pitch + 4, 1.15))
        icon(pen.at(-pitch + 4, number * pitch, 1.15))
    for row in range(4):
        for column in range(4):
            cell = pen.at(column * pitch, row * pitch)
            product = PRODUCTS.get((min(row, column), max(row, column)))
            if product is steam:
                cell.box(-24, -24, 48, 48, 11, AMBER if row == 0 else VIOLET)
                cell.box(-21, -21, 42, 42, 8, blend(NIGHT, VIOLET, 0.45))
            else:
                cell.box(-22, -22, 44, 44, 9, blend(NIGHT, VIOLET, 0.24 if product else 0.09))
            if product:
                product(cell.at(0, 0, 1.25))
            else:
                cell.disc(0, 0, 2.5, blend(NIGHT, VIOLET, 0.35))


def face(pen: Pen) -> None:
    for side in (-1, 1):
        pen.disc(side * 9, 0, 2.6, NIGHT)
        pen.oval(side * 16, 6, 4, 2.5, blend(ROSE, CREAM, 0.3))
    pen.stroke(arc(0, 3, 5, 25, 155), 1.8, NIGHT)


def cauldron(pen: Pen) -> None:
    shade = blend(VIOLET, NIGHT, 0.3)
    pen.oval(0, 72, 92, 8, blend(NIGHT, "#000000", 0.25))
    for side in (-1, 1):
        pen.stroke([(side * 42, 45), (side * 52, 66)], 14, shade)
        pen.stroke(arc(side * 76, -12, 13, 0, 360), 6, shade)
    pen.oval(0, 4, 76, 58, shade)
    pen.oval(-4, 0, 72, 54, VIOLET)
    pen.stroke(arc(-18, 0, 46, 135, 185), 5, blend(VIOLET, CREAM, 0.35))
    pen.oval(0, -50, 64, 13, MINT)
    for x, y, radius in [(-34, -59, 11), (-12, -62, 8), (30, -60, 12)]:
        pen.disc(x, y, radius, MINT)
    pen.box(-76, -52, 152, 18, 9, blend(VIOLET, CREAM, 0.25))
    pen.box(22, -54, 28, 12, 6, MINT)
    pen.stroke([(29, -48), (29, -36)], 10, MINT)
    pen.stroke([(43, -48), (43, -25)], 10, MINT)
    face(pen.at(-2, 4, 1.7))


def main() -> None:
    image = Image.new("RGB", (WIDTH * SCALE, HEIGHT * SCALE), NIGHT)
    pen = Pen(image)
    pen.disc(172, 160, 146, blend(NIGHT, VIOLET, 0.08))
    pen.disc(172, 160, 112, blend(NIGHT, VIOLET, 0.15))
    cauldron(pen.at(172, 222))
    for x, y, radius in [(160, 140, 6), (182, 128, 4.5), (168, 116, 3.5), (196, 143, 3)]:
        pen.disc(x, y, radius, blend(MINT, CREAM, 0.3))
    steam(pen.at(172, 70, 3.9))
    face(pen.at(173, 72, 1.15))
    for side, icon, colour in [(-1, water, SKY), (1, fire, ROSE)]:
        icon(pen.at(172 + side * 106, 106, 2.3))
        for x, y, radius in [(78, 122, 3.2), (66, 130, 2.7), (57, 141, 2.2)]:
            pen.disc(172 + side * x, y, radius, colour)
    for x, y, size in [(104, 42, 2), (242, 36, 1.5), (36, 190, 1.4), (306, 200, 1.8), (32, 44, 1), (316, 48, 1)]:
        sparkle(pen.at(x, y, size), AMBER if size > 1 else CREAM)
    matrix(pen.at(432, 104))
    image.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS).save("lessons/alchemy/cover.png", optimize=True)


if __name__ == "__main__":
    main()
