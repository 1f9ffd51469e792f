"""Draws the cover of the tic-tac-toe chapter. Run it from the repository root."""

import math

from PIL import Image, ImageDraw

SCALE = 4
NIGHT, DUSK, SHADOW, TILE = "#1E2140", "#272B52", "#171A33", "#3A3F78"
VIOLET, MINT, AMBER, CORAL, SKY, CREAM = "#7C6CFF", "#3DD6B0", "#FFB648", "#FF6B81", "#5AB8FF", "#F4F1EA"
BOARD = ["O.X", "OX.", "X.."]

Point = tuple[float, float]


class Pen:
    """Draws flat shapes, in the cover's own pixels, on a layer that is `SCALE` times larger."""

    def __init__(self, colour: str = "#00000000") -> None:
        self.image = Image.new("RGBA", (640 * SCALE, 320 * SCALE), colour)
        self.draw = ImageDraw.Draw(self.image)

    def oval(self, x: float, y: float, across: float, down: float, colour: str) -> None:
        self.draw.ellipse([n * SCALE for n in (x - across, y - down, x + across, y + down)], colour)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self.oval(x, y, radius, radius, colour)

    def card(self, x: float, y: float, side: float, radius: float, colour: str) -> None:
        corners = [n * SCALE for n in (x - side / 2, y - side / 2, x + side / 2, y + side / 2)]
        self.draw.rounded_rectangle(corners, radius * SCALE, colour)

    def stroke(self, points: list[Point], width: float, colour: str) -> None:
        self.draw.line([(x * SCALE, y * SCALE) for x, y in points], colour, round(width * SCALE))
        for x, y in points:
            self.disc(x, y, width / 2, colour)

    def polygon(self, points: list[Point], colour: str) -> None:
        self.draw.polygon([(x * SCALE, y * SCALE) for x, y in points], colour)

    def cross(self, x: float, y: float, reach: float, width: float, colour: str) -> None:
        self.stroke([(x - reach, y - reach), (x + reach, y + reach)], width, colour)
        self.stroke([(x + reach, y - reach), (x - reach, y + reach)], width, colour)

    def sparkle(self, x: float, y: float, radius: float, colour: str) -> None:
        reaches = [radius, radius * 0.35] * 4
        angles = [n * math.pi / 4 for n in range(8)]
        self.polygon([(x + r * math.cos(a), y + r * math.sin(a)) for r, a in zip(reaches, angles)], colour)

    def add(self, layer: "Pen", degrees: float, x: float, y: float) -> None:
        turned = layer.image.rotate(degrees, Image.Resampling.BICUBIC, center=(x * SCALE, y * SCALE))
        self.image.alpha_composite(turned)


def curve(x: float, y: float, radius: float, start: int, stop: int) -> list[Point]:
    angles = map(math.radians, range(start, stop + 1, 5))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def board(x: float, y: float) -> Pen:
    pen = Pen()
    pen.card(x + 3, y + 8, 244, 28, SHADOW)
    pen.card(x, y, 244, 28, VIOLET)
    pen.card(x, y, 232, 23, NIGHT)
    for i, row in enumerate(BOARD):
        for j, mark in enumerate(row):
            cx, cy = x + (j - 1) * 74, y + (i - 1) * 74
            pen.card(cx, cy, 66, 14, CORAL if mark == "X" else TILE)
            if mark == "X":
                pen.cross(cx, cy, 15, 10, CREAM)
            elif mark == "O":
                pen.disc(cx, cy, 22, MINT)
                pen.disc(cx, cy, 12.5, TILE)
    return pen


def jumping_cross(x: float, y: float) -> Pen:
    pen = Pen()
    pen.cross(x, y, 39, 33, CORAL)
    pen.disc(x, y, 35, CORAL)
    for side in (-1, 1):
        pen.stroke(curve(x + side * 13, y - 5, 6, 195, 345), 3.5, NIGHT)
        pen.oval(x + side * 23, y + 6, 5, 3.5, "#FF9DAB")
    pen.polygon(curve(x, y + 4, 13, 0, 180), NIGHT)
    pen.oval(x, y + 13, 6, 3.5, "#FF9DAB")
    top = y - 40
    crown = [(-15, 0), (-19, -22), (-8, -12), (0, -26), (8, -12), (19, -22), (15, 0)]
    pen.polygon([(x + dx, top + dy) for dx, dy in crown], AMBER)
    return pen


def surprised_nought(x: float, y: float) -> Pen:
    pen = Pen()
    for side in (-1, 1):
        pen.stroke([(x + side * 17, y + 44), (x + side * 19, y + 66), (x + side * 28, y + 66)], 10, MINT)
    pen.stroke([(x - 46, y + 8), (x - 62, y + 28)], 10, MINT)
    pen.stroke([(x + 46, y), (x + 66, y - 18), (x + 54, y - 42)], 10, MINT)
    pen.disc(x, y, 52, MINT)
    pen.disc(x, y, 33, CREAM)
    for side in (-1, 1):
        pen.oval(x - 4 + side * 11, y - 6, 4, 5.5, NIGHT)
        pen.disc(x - 5.2 + side * 11, y - 8, 1.5, CREAM)
    pen.oval(x - 4, y + 13, 5, 6.5, NIGHT)
    pen.disc(x - 40, y - 57, 5, SKY)
    pen.polygon([(x - 44.5, y - 59), (x - 40, y - 69), (x - 35.5, y - 59)], SKY)
    return pen


def main() -> None:
    pen = Pen(NIGHT)
    pen.disc(320, 160, 205, DUSK)
    pen.oval(320, 400, 520, 135, DUSK)
    pen.oval(102, 284, 44, 7, SHADOW)
    pen.oval(540, 284, 52, 8, SHADOW)
    sparkles = [(36, 70, 10, AMBER), (168, 48, 8, SKY), (30, 226, 7, MINT), (478, 52, 11, AMBER), (590, 74, 8, VIOLET)]
    for x, y, radius, colour in sparkles:
        pen.sparkle(x, y, radius, colour)
    for x, y, colour in [(96, 36, VIOLET), (172, 246, AMBER), (540, 34, CORAL), (614, 128, SKY), (18, 140, CREAM)]:
        pen.disc(x, y, 3, colour)
    for x, y in [(84, 244), (103, 250), (122, 242)]:
        pen.stroke([(x, y), (x, y + 14)], 3.5, TILE)
    pen.add(board(320, 158), 5, 320, 158)
    pen.add(jumping_cross(102, 166), 10, 102, 166)
    pen.add(surprised_nought(540, 212), 0, 540, 212)
    pen.image.convert("RGB").resize((640, 320), Image.Resampling.LANCZOS).save("lessons/tictactoe/cover.png")


if __name__ == "__main__":
    main()
