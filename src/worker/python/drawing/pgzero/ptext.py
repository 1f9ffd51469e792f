"""Text with Pygame Zero's options: its place, wrapping, outline, shadow, gradient and turn."""

import math

from pgzero.loaders import fonts
from pygame import display
from pygame.color import packed
from pygame.font import Font, SysFont
from pygame.rect import CORNERS, Rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DEFAULT_FONT_SIZE = 24
DEFAULT_FONT_NAME: str | None = None
DEFAULT_COLOR: Any = "white"
# Each way of placing text gives its x or its y, and how far along the text that is.
EDGES = {
    "left": (0, 0.0),
    "centerx": (0, 0.5),
    "right": (0, 1.0),
    "top": (1, 0.0),
    "centery": (1, 0.5),
    "bottom": (1, 1.0),
}
ALIGNMENTS = {"left": 0.0, "center": 0.5, "right": 1.0}
OPTIONS = {
    *EDGES, *CORNERS, "fontname", "fontsize", "sysfontname", "bold", "italic", "underline", "antialias", "color",
    "background", "width", "widthem", "lineheight", "strip", "align", "owidth", "ocolor", "shadow", "scolor", "gcolor",
    "alpha", "anchor", "angle", "surf", "cache",
} - {"size"}  # fmt: skip
LARGEST_FITTED = 256

system_fonts: dict[tuple[Any, ...], Font] = {}


def getfont(
    fontname: str | None = None, fontsize: float | None = None, sysfontname: str | None = None, **style: Any
) -> Font:
    name, size = fontname or DEFAULT_FONT_NAME, round(fontsize or DEFAULT_FONT_SIZE)
    if name and not sysfontname:
        font: Font = fonts.load(name, size)
        return font
    key = (sysfontname, size, bool(style.get("bold")), bool(style.get("italic")))
    if key not in system_fonts:
        system_fonts[key] = SysFont(*key)
    return system_fonts[key]


def wrapped(text: str, font: Font, width: float | None) -> list[str]:
    rows = []
    for line in text.replace("\t", "    ").split("\n"):
        first, *words = [line] if width is None else line.split(" ")
        rows.append(first)
        for word in words:
            if not rows[-1].strip() or not word or font.size(f"{rows[-1]} {word}")[0] <= (width or 0):
                rows[-1] += " " + word
            else:
                rows.append(word)
    return [row.rstrip(" ") for row in rows]


def tops(rows: list[str], font: Font, options: dict[str, Any]) -> list[int]:
    return [round(index * font.get_linesize() * options.get("lineheight", 1)) for index in range(len(rows))]


def place(pos: Any, options: dict[str, Any]) -> tuple[list[Any], list[float]]:
    """A point, and how far across and down the text that is."""
    point, shares = list(pos or (None, None)), list(options.get("anchor", (0.0, 0.0)))
    for name, value in options.items():
        for edge, number in zip(CORNERS[name], value, strict=True) if name in CORNERS else [(name, value)]:
            if edge in EDGES:
                point[EDGES[edge][0]], shares[EDGES[edge][0]] = number, EDGES[edge][1]
    if None in point:
        raise ValueError(f"Unable to determine {'horizontal' if point[0] is None else 'vertical'} position")
    return point, shares


def draw(text: str, pos: Any = None, **options: Any) -> None:
    if unknown := options.keys() - OPTIONS:
        raise TypeError(f"text() got an unexpected keyword argument {unknown.pop()!r}")
    if not isinstance(text, str):
        raise TypeError(f"text() argument must be str, not {type(text).__name__}")
    options = {name: value for name, value in options.items() if value is not None}
    font, size = getfont(**options), options.get("fontsize", DEFAULT_FONT_SIZE)
    rows = wrapped(text, font, options["widthem"] * size if "widthem" in options else options.get("width"))
    widths, downs = [font.size(row)[0] for row in rows], tops(rows, font, options)
    width, height = max(widths), downs[-1] + font.get_height()
    (x, y), shares = place(pos, options)
    align = ALIGNMENTS.get(options.get("align", ""), options.get("align", shares[0]))

    def ink(name: str, usual: Any = None) -> int | None:
        colour = options.get(name, usual)
        opacity = max(0, min(1, options.get("alpha", 1)))
        return None if colour is None else int((packed(colour) >> 24) * opacity) << 24 | packed(colour) & 0xFFFFFF

    # An outline or a shadow is part of what is placed.
    edge = math.ceil(options.get("owidth", 0) * size / 24)
    shadow = [math.ceil(offset * size / 18) for offset in options.get("shadow", (0, 0))]
    left = edge + max(-shadow[0], 0) - shares[0] * (width + 2 * edge + abs(shadow[0]))
    top = edge + max(-shadow[1], 0) - shares[1] * (height + 2 * edge + abs(shadow[1]))
    turn = math.radians(round(options.get("angle", 0) / 3) * 3)
    matrix = (math.cos(turn), -math.sin(turn), math.sin(turn), math.cos(turn), x, y) if turn else None
    left, top = (left, top) if turn else (round(x + left), round(y + top))
    surface = options.get("surf") or display.get_surface()
    assert surface
    if "background" in options:
        surface._draw("rectangle", (left, top, width, height), None, (ink("background"), None, 1, matrix, None))
    outline = ink("ocolor", "black") if edge else None
    passes = [(shadow, ink("scolor", "black"), None, None)] if any(shadow) else []
    for (across, down), fill, stroke, fade in (*passes, ([0, 0], ink("color", DEFAULT_COLOR), outline, ink("gcolor"))):
        pen = (fill, stroke, edge * 2, matrix, ("outlined round", fade, None))
        for row, length, below in zip(rows, widths, downs, strict=True):
            font._write(surface, row, left + across + round(align * (width - length)), top + down + below, pen)


def drawbox(text: str, rect: Any, anchor: Any = None, **options: Any) -> None:
    box, (across, down) = Rect(rect), anchor or (0.5, 0.5)

    def fits(size: int) -> bool:
        font = getfont(fontsize=size, **options)
        rows = wrapped(text, font, box.w)
        return bool(
            max(font.size(row)[0] for row in rows) <= box.w
            and tops(rows, font, options)[-1] + font.get_height() <= box.h
        )

    low, high = 1, LARGEST_FITTED
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if fits(middle) else (low, middle - 1)
    draw(
        text,
        (box.x + across * box.w, box.y + down * box.h),
        fontsize=low,
        width=box.w,
        anchor=(across, down),
        **options,
    )
