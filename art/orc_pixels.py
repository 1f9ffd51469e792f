"""The palette and the few pixel tools that the orc chapter's pictures share."""

from PIL import Image

SIZE = 32
INK = "#2A2444"

# One letter for each colour, so that a picture can be written as rows of text.
PALETTE = {
    "k": INK,
    "w": "#FFFFFF",
    "i": "#F4F1EA",  # ivory
    "I": "#D3C7B0",
    "r": "#F2566E",  # the hero's hood
    "R": "#FF93A0",
    "d": "#B93A5E",
    "h": "#8A4B32",  # hair and leather
    "H": "#B8703F",
    "b": "#5E3530",
    "s": "#FFD9B3",  # the hero's skin
    "S": "#EDB48C",
    "p": "#FF9F9A",
    "u": "#5AB8FF",  # blue cloth
    "U": "#3C84D6",
    "y": "#FFB648",  # gold
    "Y": "#FFE59A",
    "o": "#D9822B",
    "g": "#B4D957",  # the orc's skin
    "G": "#D6EE86",
    "e": "#83AC45",
    "m": "#9AA3C4",  # metal
    "M": "#D3DAEE",
    "n": "#666C96",
    "v": "#7C6CFF",  # violet cloth
    "V": "#5A4BC9",
    "l": "#B9B0FF",
    "t": "#4FA35B",  # stalks
    "T": "#3B8552",
    "f": "#9ADB7C",
}


def blank(width: int = SIZE, height: int = SIZE) -> Image.Image:
    return Image.new("RGBA", (width, height))


def written(rows: str) -> Image.Image:
    """A picture from rows of palette letters, separated by white space. A full stop is clear."""
    lines = rows.split()
    picture = blank(max(map(len, lines)), len(lines))
    for y, line in enumerate(lines):
        for x, letter in enumerate(line):
            if letter != ".":
                picture.paste(PALETTE[letter], (x, y, x + 1, y + 1))
    return picture


def flipped(picture: Image.Image) -> Image.Image:
    return picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def mirrored(rows: str) -> Image.Image:
    """A symmetric picture from its left half."""
    return written(" ".join(line + line[::-1] for line in rows.split()))


def stamp(picture: Image.Image, part: Image.Image, x: int = 0, y: int = 0, outline: str | None = None) -> None:
    """Lays `part` over `picture`, with a one-pixel outline if a colour is given."""
    if outline:
        for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            picture.paste(outline, (x + across, y + down), part)
    layer = blank(*picture.size)
    layer.paste(part, (x, y))
    picture.alpha_composite(layer)
