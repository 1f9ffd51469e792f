"""Draws the cover of the Domino chapter. Run it from the repository root."""

import math

from PIL import Image, ImageDraw

Point = tuple[float, float]

WIDTH, HEIGHT, ZOOM = 640, 320, 4
NIGHT, HILL, INK, CREAM = "#1E2140", "#272B54", "#12142B", "#F4F1EA"
VIOLET, MINT, AMBER, PINK, SKY = "#7C6CFF", "#3DD6B0", "#FFB648", "#FF6B81", "#5AB8FF"
FLOOR = 262
SPOTS: dict[int, list[Point]] = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
}
WIDE, TALL = 52, 116

picture = Image.new("RGB", (WIDTH * ZOOM, HEIGHT * ZOOM), NIGHT)
pen = ImageDraw.Draw(picture)


def polygon(points: list[Point], colour: str) -> None:
    pen.polygon([(x * ZOOM, y * ZOOM) for x, y in points], fill=colour)


def rounded(left: float, top: float, right: float, bottom: float, radius: float) -> list[Point]:
    corners = [(right - radius, bottom - radius), (left + radius, bottom - radius)]
    corners += [(left + radius, top + radius), (right - radius, top + radius)]
    return [
        (x + radius * math.cos(angle), y + radius * math.sin(angle))
        for quarter, (x, y) in enumerate(corners)
        for angle in ((quarter + step / 12) * math.pi / 2 for step in range(13))
    ]


def disc(x: float, y: float, radius: float) -> list[Point]:
    return rounded(x - radius, y - radius, x + radius, y + radius, radius)


def placed(points: list[Point], origin: Point, degrees: float, scale: float = 1) -> list[Point]:
    cos, sin = math.cos(math.radians(degrees)) * scale, math.sin(math.radians(degrees)) * scale
    return [(origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos) for x, y in points]


def domino(
    foot: Point, lean: float, body: str, spot: str, numbers: tuple[int, int], scale: float = 1, face: bool = False
) -> None:
    """A domino tipping to the right about its bottom right corner. With `face`, its top half looks worried."""

    def part(points: list[Point], colour: str) -> None:
        polygon(placed(points, foot, lean, scale), colour)

    middle = -WIDE / 2
    part(rounded(-WIDE, -TALL, 0, 0, 8), body)
    part(rounded(-WIDE + 8, -TALL / 2 - 1.5, -8, -TALL / 2 + 1.5, 1.5), spot)
    for number, y in zip(numbers, (-TALL * 0.75, -TALL * 0.25), strict=True):
        for across, down in SPOTS.get(number, []):
            part(disc(middle + across * 12, y + down * 13, 4.8), spot)
    if face:
        for x in (middle - 11, middle + 11):
            part(disc(x, -94, 8.5), "#FFFFFF")
            part(disc(x - 3.5, -94, 4.4), INK)
        part(rounded(middle - 4.5, -79, middle + 4.5, -67, 4.5), INK)


def lean_against(gap: float, next_lean: float) -> float:
    """The angle at which a domino's top corner rests on the back of the next, whose foot is `gap` further on."""
    return next_lean + math.degrees(math.asin((gap * math.cos(math.radians(next_lean)) - WIDE) / TALL))


def sparkle(x: float, y: float, radius: float, colour: str) -> None:
    points = [placed([(radius if step % 2 == 0 else radius * 0.3, 0)], (x, y), step * 45)[0] for step in range(8)]
    polygon(points, colour)


def main() -> None:
    polygon(disc(330, 290, 250), HILL)
    # The rival's trail, far away and still standing.
    for step in range(17):
        x = 28 + step * 38
        y = 74 + 16 * math.sin(step * 0.42 + 2.2)
        domino((x, y), 0, "#454A8C", NIGHT, (1 + step % 3, 1 + step * 3 % 4), scale=0.3)
    polygon(rounded(0, FLOOR, WIDTH, HEIGHT, 0), "#2F9484")
    polygon(rounded(0, FLOOR, WIDTH, FLOOR + 6, 0), MINT)

    row = [(CREAM, (2, 4)), (SKY, (3, 5)), (PINK, (1, 3)), (VIOLET, (5, 2)), (CREAM, (4, 1))]
    gap, foot, lean = 86.0, 402.0, 11.0
    for body, numbers in reversed(row):
        polygon(rounded(foot - 34, FLOOR + 15, foot + 34, FLOOR + 23, 4), "#257D70")
        domino((foot, FLOOR), lean, body, CREAM if body == VIOLET else INK, numbers)
        foot, lean = foot - gap, lean_against(gap, lean)
    for foot, body, numbers, face in [(504, AMBER, (0, 3), True), (592, CREAM, (5, 4), False)]:
        polygon(rounded(foot - 58, FLOOR + 15, foot + 6, FLOOR + 23, 4), "#257D70")
        domino((foot, FLOOR), 0, body, INK, numbers, face=face)

    for angle in (-125, -90, -55):
        polygon(placed(rounded(16, -2, 32, 2, 2), (478, 148), angle), AMBER)
    for x, y, radius, colour in [(66, 130, 9, AMBER), (196, 112, 6, MINT), (566, 112, 7, PINK), (330, 106, 6, SKY)]:
        sparkle(x, y, radius, colour)
    picture.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS).save("lessons/domino/cover.png", optimize=True)


if __name__ == "__main__":
    main()
