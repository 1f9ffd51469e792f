"""Draws the pictures of Alchemy's Pygame Zero game. Run it from the repository root."""

import math
from pathlib import Path

from alchemy import AMBER, CREAM, MINT, NIGHT, ROSE, SCALE, SKY, VIOLET, Icon, Pen, arc, blend, cloud, drop, sparkle
from PIL import Image

FOLDER = Path("lessons/alchemy/images")
BADGE, BURST, ROOM = 56, 128, (640, 400)
# These match MIDDLE and shelf_place in lessons/alchemy/workshop.py.
MIDDLE = (320, 176)
SLOTS = [(41 + 62 * number, 338) for number in range(10)]
WOOD, SAND, LILAC = "#A8683F", blend(AMBER, CREAM, 0.45), blend(VIOLET, CREAM, 0.45)


def face(pen: Pen, is_asleep: bool = False) -> None:
    for side in (-1, 1):
        pen.oval(side * 4.7, 1.9, 1.3, 0.85, blend(ROSE, CREAM, 0.25))
        if is_asleep:
            pen.stroke(arc(side * 2.9, -0.6, 1.1, 20, 160), 0.65, NIGHT)
        else:
            pen.disc(side * 2.8, 0, 1, NIGHT)
    pen.stroke(arc(0, 1, 1.4, 25, 155), 0.65, NIGHT)


def water(pen: Pen) -> None:
    drop(pen, SKY)
    pen.stroke([(-1.2, -6), (-3.2, -2.2)], 1.3, CREAM)
    face(pen.at(0, 3.5))


def fire(pen: Pen) -> None:
    drop(pen, ROSE, 1)
    pen.shape([(-8, 3), (-7, -7.5), (0, 0)], ROSE)
    pen.shape([(8, 3), (7.6, -5.5), (0, 1)], ROSE)
    drop(pen.at(0, 2.4, 0.72), AMBER, -1)
    face(pen.at(0, 4.2, 0.85))


def wind(pen: Pen) -> None:
    breeze = blend(MINT, CREAM, 0.65)
    pen.stroke([(-3, -3.5), *arc(6, -6, 2.5, 90, -150)], 1.6, breeze)
    pen.stroke([(0, 0.5), (11.5, 0.5)], 1.6, breeze)
    pen.stroke([(-3, 4.5), *arc(5.5, 7, 2.5, -90, 150)], 1.6, breeze)
    pen.disc(-4.5, 0.5, 7, breeze)
    face(pen.at(-4.5, 0, 0.95), is_asleep=True)


def earth(pen: Pen) -> None:
    pen.shape([(0, 7.5), (6, -4.5), (11.5, 7.5)], WOOD)
    pen.shape([(-11, 7.5), (-2, -11), (7.5, 7.5)], AMBER)
    pen.shape([(-5.2, -4.4), (-2, -11), (1.4, -4.4), (-0.6, -5.2), (-2, -3.2), (-3.4, -5.2)], CREAM)
    pen.stroke([(-10.5, 7.8), (10.5, 7.8)], 1.8, MINT)
    face(pen.at(-1.8, 1.8, 0.9))


def steam(pen: Pen) -> None:
    for x in (-5, 0, 5):
        pen.stroke([(x + 0.8 * math.sin(step / 2), -6.8 - step * 0.4) for step in range(12)], 1.3, CREAM)
    cloud(pen.at(0, 3, 0.85), CREAM)
    face(pen.at(0, 4.2))


def wave(pen: Pen) -> None:
    crest = arc(1, 1, 11, 180, 320)
    pen.shape([*crest, *arc(8, -1, 4.5, 270, 90), (11.7, 3.5), *arc(1, 1, 11, 15, 180)], SKY)
    for x, y, radius in [(-1.5, -9, 1.6), (1.5, -9.3, 2.1), (5, -8.4, 2.3), (8, -6.4, 2.1), (10.6, -2.2, 0.9)]:
        pen.disc(x, y, radius, CREAM)
    face(pen.at(-2, 3))


def plant(pen: Pen) -> None:
    pen.stroke([(0, 2), (0, -4)], 1.5, MINT)
    pen.shape(arc(8, -3, 8, 180, 270) + arc(0, -11, 8, 0, 90), MINT)
    pen.shape(arc(-7.5, -1.5, 7.5, 270, 360) + arc(0, -9, 7.5, 90, 180), blend(MINT, CREAM, 0.35))
    pen.shape([(-7, 2), (7, 2), (5.2, 11), (-5.2, 11)], blend(AMBER, ROSE, 0.35))
    pen.box(-8, 0.5, 16, 3, 1.2, AMBER)
    face(pen.at(0, 6.2, 0.85))


def smoke(pen: Pen) -> None:
    pen.disc(-7, 9, 1.4, LILAC)
    for x, y, radius in [(-3.8, 6, 2.4), (-5, -2, 4.8), (1, -4.5, 6.2), (6.5, -1, 4.5), (1, 0.5, 4.8)]:
        pen.disc(x, y, radius, LILAC)
    face(pen.at(0.8, -2), is_asleep=True)


def lava(pen: Pen) -> None:
    pen.shape([(-10.5, 9), (-4, -5), (4, -5), (10.5, 9)], blend(ROSE, WOOD, 0.5))
    for x, end in [(-3.4, -2.2), (0, -0.8), (3.4, -2.8)]:
        pen.stroke([(x * 0.8, -4.8), (x * 1.1, end)], 2.8, AMBER)
    for x, y, radius in [(-4.5, -9, 1.2), (0, -10.2, 1.7), (4.6, -8.8, 1.3)]:
        pen.disc(x, y, radius, ROSE if x else AMBER)
    face(pen.at(0, 4.2))


def dust(pen: Pen) -> None:
    for step in range(11):
        across, down = math.cos(step * math.tau / 11), math.sin(step * math.tau / 11)
        pen.disc(6.3 * across, 6.3 * down, 2, SAND)
        pen.disc((11 + step % 2) * across, (11 + step % 2) * down, 0.6 + step % 3 * 0.2, AMBER)
    pen.disc(0, 0, 6.8, SAND)
    face(pen.at(0, -0.4))


# Each icon, with the colour of its badge.
ELEMENTS: dict[Icon, str] = {
    water: SKY,
    fire: ROSE,
    wind: MINT,
    earth: AMBER,
    steam: CREAM,
    wave: SKY,
    plant: MINT,
    smoke: LILAC,
    lava: ROSE,
    dust: SAND,
}


def blank(width: int, height: int) -> Pen:
    return Pen(Image.new("RGBA", (width * SCALE, height * SCALE)))


def save(pen: Pen, name: str) -> None:
    pen.image.reduce(SCALE).save(FOLDER / f"{name}.png", optimize=True)


def badge(icon: Icon, colour: str) -> Pen:
    pen = blank(BADGE, BADGE).at(BADGE / 2, BADGE / 2)
    pen.disc(0, 0, 27.5, colour)
    pen.disc(0, 0, 25.5, blend(NIGHT, colour, 0.2))
    icon(pen.at(0, 0, 1.72))
    return pen


def burst() -> Pen:
    """The stars around a new discovery."""
    pen = blank(BURST, BURST).at(BURST / 2, BURST / 2)
    for radius, alpha in [(44, "22"), (36, "44")]:
        pen.disc(0, 0, radius, AMBER + alpha)
    for number, (x, y) in enumerate(arc(0, 0, 52, -90, 270)[:-1:4]):
        sparkle(pen.at(x, y, 1.3 if number % 2 else 2.3), CREAM if number % 2 else AMBER)
    return pen


def room() -> Pen:
    """A night sky with a magic circle, above a shelf with a gap for each element."""
    pen = blank(*ROOM)
    pen.box(0, 0, *ROOM, 0, NIGHT)
    circle, chalk = pen.at(*MIDDLE), blend(NIGHT, VIOLET, 0.4)
    circle.disc(0, 0, 112, blend(NIGHT, VIOLET, 0.08))
    circle.disc(0, 0, 92, chalk)
    circle.disc(0, 0, 90, blend(NIGHT, VIOLET, 0.15))
    for x, y in arc(0, 0, 80, 0, 360):
        circle.disc(x, y, 1.2, chalk)
    for x, y in arc(0, 0, 91, 0, 360)[::10]:
        sparkle(circle.at(x, y, 2.6), VIOLET)
    pen.disc(72, 104, 22, SAND)
    pen.disc(83, 97, 19, NIGHT)
    for x, y in [(142, 78), (36, 196), (168, 170), (108, 252), (478, 92), (590, 118), (530, 186), (486, 262)]:
        sparkle(pen.at(x, y, 1 + x % 7 / 7), blend(NIGHT, AMBER, 0.7))
        pen.disc(640 - x, y + 22, 1.3, LILAC)
    pen.box(0, 300, 640, 100, 0, blend(NIGHT, "#000000", 0.25))
    pen.box(4, 368, 632, 26, 7, blend(WOOD, NIGHT, 0.3))
    pen.box(2, 366, 636, 6, 3, blend(WOOD, AMBER, 0.35))
    for x, y in SLOTS:
        pen.disc(x, y, 26, blend(NIGHT, VIOLET, 0.12))
        pen.stroke([*arc(x, y - 6, 6, 180, 430), (x, y + 1), (x, y + 4)], 3, chalk)
        pen.disc(x, y + 11, 2, chalk)
    return pen


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for icon, colour in ELEMENTS.items():
        save(badge(icon, colour), icon.__name__)
    save(burst(), "burst")
    save(room(), "room")


if __name__ == "__main__":
    main()
