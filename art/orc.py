"""Draws the orc chapter's tiles, sprites and cover. Run it from the repository root."""

from pathlib import Path

from orc_people import HERO, ORC, RIGHT, gem, walking
from orc_pixels import SIZE, stamp, written
from orc_tiles import TILES
from PIL import Image, ImageDraw

CHAPTER = Path("lessons/orc")
NIGHT = "#1E2140"
# The cover's island, as tile numbers.
ISLAND = ("88010299", "41000055", "33333355", "66201207")


def backdrop() -> Image.Image:
    """The night sky, drawn large and shrunk so that its curves are smooth."""
    sky = Image.new("RGBA", (2560, 1280), NIGHT)
    pen = ImageDraw.Draw(sky)
    pen.ellipse((180, -360, 2380, 1640), "#252950")
    pen.ellipse((60, 70, 210, 220), "#F4F1EA")
    pen.ellipse((105, 45, 240, 180), NIGHT)
    stars = (
        (110, 480, "#7C6CFF"),
        (160, 820, "#FFB648"),
        (80, 1110, "#5AB8FF"),
        (2440, 170, "#FFB648"),
        (2480, 560, "#3DD6B0"),
        (2410, 860, "#FF6B81"),
        (2470, 1150, "#7C6CFF"),
    )
    for x, y, colour in stars:
        points = ((0, -28), (8, -8), (28, 0), (8, 8), (0, 28), (-8, 8), (-28, 0), (-8, -8))
        pen.polygon([(x + across, y + down) for across, down in points], colour)
    return sky.resize((640, 320), Image.Resampling.LANCZOS)


def island() -> Image.Image:
    """A slab of the tile map, where the orc is chasing the hero towards a gem."""
    width, height = len(ISLAND[0]) * SIZE, len(ISLAND) * SIZE
    top = Image.new("RGBA", (width, height))
    for y, row in enumerate(ISLAND):
        for x, number in enumerate(row):
            top.paste(TILES[int(number)](), (x * SIZE, y * SIZE))
    stamp(top, walking(ORC, RIGHT, 1), 66, 54)
    stamp(top, walking(HERO, RIGHT, 1), 128, 54)
    stamp(top, gem(), 204, 46)
    stamp(top, written("ww ww ww ww .. ww"), 153, 46, "#2A2444")

    slab = Image.new("RGBA", (width, height + 12))
    pen = ImageDraw.Draw(slab)
    pen.rounded_rectangle((0, 20, width - 1, height + 11), 8, "#5E3530")
    pen.rounded_rectangle((0, 20, width - 1, height + 7), 8, "#8A4B32")
    pen.rounded_rectangle((0, 20, width - 1, height + 1), 6, "#3B8552")
    for x in range(9, width - 9, 17):
        pen.line((x, height + 3 + x % 3, x + 2, height + 3 + x % 3), "#B8703F")
    corners = Image.new("L", top.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), 6, 255)
    slab.paste(top, (0, 0), corners)
    return slab.resize((slab.width * 2, slab.height * 2), Image.Resampling.NEAREST)


def main() -> None:
    data = CHAPTER / "data"
    data.mkdir(exist_ok=True)
    for number, tile in enumerate(TILES):
        tile().save(data / f"tile{number}.png", optimize=True)
    for name, figure in (("hero", HERO), ("orc", ORC)):
        for direction in range(4):
            for pose in range(2):
                walking(figure, direction, pose).save(data / f"{name}{direction}{pose}.png", optimize=True)
    gem().save(data / "gem.png", optimize=True)
    cover = backdrop()
    stamp(cover, island(), 64, 20)
    cover.convert("RGB").save(CHAPTER / "cover.png", optimize=True)


if __name__ == "__main__":
    main()
