"""Draws the cover of the game loop chapter. Run from the repository root."""

import math

from PIL import Image, ImageDraw, ImageFont

SCALE = 4
NIGHT, DUSK, SLATE, DIM = "#1E2140", "#272B52", "#343965", "#666C9F"
VIOLET, MINT, AMBER, ROSE, SKY, CREAM = "#7C6CFF", "#3DD6B0", "#FFB648", "#FF6B81", "#5AB8FF", "#F4F1EA"
DEEP_MINT, DEEP_SKY, DEEP_AMBER = "#27A98B", "#3C8FD6", "#D98C26"

Point = tuple[float, float]

image = Image.new("RGB", (640 * SCALE, 320 * SCALE), NIGHT)
pen = ImageDraw.Draw(image)


def scaled(*numbers: float) -> list[float]:
    return [number * SCALE for number in numbers]


def box(x: float, y: float, width: float, height: float, radius: float, colour: str) -> None:
    pen.rounded_rectangle(scaled(x, y, x + width, y + height), radius * SCALE, colour)


def oval(x: float, y: float, across: float, down: float, colour: str) -> None:
    pen.ellipse(scaled(x - across, y - down, x + across, y + down), colour)


def disc(x: float, y: float, radius: float, colour: str) -> None:
    oval(x, y, radius, radius, colour)


def polygon(points: list[Point], colour: str) -> None:
    pen.polygon([(x * SCALE, y * SCALE) for x, y in points], colour)


def stroke(points: list[Point], width: float, colour: str) -> None:
    pen.line([(x * SCALE, y * SCALE) for x, y in points], colour, round(width * SCALE))
    for x, y in points:
        disc(x, y, width / 2, colour)


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def arc(x: float, y: float, radius: float, start: int, end: int) -> list[Point]:
    return [polar(x, y, radius, degrees) for degrees in range(start, end + 1)]


def write(text: str, x: float, y: float, size: int, colour: str) -> None:
    font = ImageFont.load_default(size * SCALE)
    pen.text((x * SCALE, y * SCALE), text, colour, font, "mm", stroke_width=size // 7, stroke_fill=colour)


def sparkle(x: float, y: float, radius: float, colour: str) -> None:
    polygon([polar(x, y, radius * (0.3 if turn % 2 else 1), turn * 45) for turn in range(8)], colour)


def game_loop(x: float, y: float) -> None:
    disc(x, y, 108, DUSK)
    for start, colour in ((-78, VIOLET), (42, ROSE), (162, MINT)):
        end = start + 84
        stroke(arc(x, y, 82, start, end - 4), 14, colour)
        polygon([polar(x, y, 66, end), polar(x, y, 98, end), polar(x, y, 84, end + 17)], colour)
        stroke(arc(x, y, 82, end - 10, end), 14, colour)
    box(x - 38, y - 36, 76, 78, 16, DEEP_AMBER)
    box(x - 38, y - 42, 76, 76, 16, AMBER)
    stroke([*arc(x, y - 15, 12, 185, 420), (x, y + 1), (x, y + 4)], 8, NIGHT)
    disc(x, y + 18, 5, NIGHT)


def robot(x: float, y: float) -> None:
    """Stands with its feet at (x, y)."""
    for side in (-1, 1):
        box(x + side * 15 - 5, y - 22, 10, 18, 3, DEEP_SKY)
        box(x + side * 17 - 13, y - 10, 26, 10, 5, CREAM)
        box(x + side * 46 - 6, y - 118, 12, 26, 5, VIOLET)
    stroke([(x - 28, y - 58), (x - 44, y - 48), (x - 44, y - 34)], 8, DEEP_SKY)
    stroke([(x + 28, y - 56), (x + 50, y - 52), (x + 64, y - 70)], 8, DEEP_SKY)
    disc(x - 44, y - 30, 7, CREAM)
    disc(x + 66, y - 74, 7, CREAM)
    box(x - 9, y - 78, 18, 12, 2, DEEP_SKY)
    box(x - 30, y - 69, 60, 51, 13, SKY)
    box(x - 20, y - 55, 40, 18, 9, NIGHT)
    for offset, colour in ((-11, VIOLET), (0, ROSE), (11, MINT)):
        disc(x + offset, y - 46, 4, colour)
    stroke([(x, y - 135), (x, y - 150)], 4, DEEP_SKY)
    disc(x, y - 154, 7, ROSE)
    box(x - 44, y - 138, 88, 64, 19, SKY)
    box(x - 34, y - 128, 68, 44, 13, NIGHT)
    for side in (-1, 1):
        oval(x + 3 + side * 15, y - 111, 5, 7, MINT)
    stroke(arc(x + 3, y - 104, 10, 40, 140), 3, MINT)


def frog(x: float, y: float) -> None:
    """Sits with its feet at (x, y)."""
    for side in (-1, 1):
        oval(x + side * 38, y - 20, 17, 19, DEEP_MINT)
        box(x + side * 45 - 16, y - 8, 32, 8, 4, DEEP_MINT)
    oval(x, y - 32, 36, 32, MINT)
    oval(x, y - 20, 20, 18, CREAM)
    oval(x, y - 66, 47, 29, MINT)
    for side in (-1, 1):
        stroke([(x + side * 26, y - 32), (x + side * 22, y - 5)], 10, MINT)
        box(x + side * 22 - 11, y - 8, 22, 8, 4, MINT)
        disc(x + side * 24, y - 92, 17, MINT)
        disc(x + side * 24, y - 93, 11.5, CREAM)
        disc(x + side * 24 - 3, y - 93, 6, NIGHT)
        disc(x + side * 24 - 5, y - 95, 2, CREAM)
        oval(x + side * 32, y - 64, 7, 4.5, ROSE)
    stroke(arc(x, y - 84, 27, 48, 132), 3, NIGHT)


def bubble(x: float, y: float, tail: Point) -> None:
    polygon([(x - 10, y + 16), (x + 10, y + 16), tail], CREAM)
    box(x - 28, y - 22, 56, 44, 16, CREAM)


def number_line() -> None:
    box(-20, 246, 680, 100, 0, DUSK)
    for number in range(1, 11):
        x, possible = 320 + (number - 5.5) * 56, number > 5
        face = AMBER if number == 8 else VIOLET if possible else SLATE
        box(x - 23, 262, 46, 42, 11, face)
        write(str(number), x, 283, 22, NIGHT if number == 8 else CREAM if possible else DIM)


def main() -> None:
    for x, y, radius, colour in ((38, 48, 8, AMBER), (208, 214, 6, DIM), (446, 36, 7, CREAM), (604, 112, 7, VIOLET)):
        sparkle(x, y, radius, colour)
    for x, y in ((76, 24), (22, 150), (232, 22), (452, 168), (590, 34), (616, 196), (196, 122)):
        disc(x, y, 2, DIM)
    game_loop(324, 124)
    number_line()
    robot(104, 246)
    bubble(168, 56, (146, 96))
    write("8?", 168, 56, 26, NIGHT)
    frog(532, 246)
    bubble(520, 86, (528, 124))
    stroke([(520, 98), (520, 75)], 6, ROSE)
    stroke([(510, 84), (520, 74), (530, 84)], 6, ROSE)
    image.resize((640, 320), Image.Resampling.LANCZOS).save("lessons/gameloop/cover.png", optimize=True)


if __name__ == "__main__":
    main()
