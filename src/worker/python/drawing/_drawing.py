"""A sketch's drawing functions, under Processing's names. Each shape becomes an event in the recording."""

import builtins
import colorsys
import math

import _host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    type Matrix = tuple[float, float, float, float, float, float]

__all__ = [
    "BASELINE",
    "BOTTOM",
    "CENTER",
    "CHORD",
    "CLOSE",
    "CORNER",
    "CORNERS",
    "HSB",
    "LEFT",
    "OPEN",
    "PIE",
    "RADIUS",
    "RGB",
    "RIGHT",
    "TOP",
    "alpha",
    "arc",
    "background",
    "beginShape",
    "blue",
    "circle",
    "color",
    "colorMode",
    "createFont",
    "ellipse",
    "ellipseMode",
    "endShape",
    "fill",
    "green",
    "image",
    "imageMode",
    "lerpColor",
    "line",
    "loadFont",
    "loadImage",
    "noFill",
    "noSmooth",
    "noStroke",
    "point",
    "pop",
    "popMatrix",
    "popStyle",
    "push",
    "pushMatrix",
    "pushStyle",
    "quad",
    "rect",
    "rectMode",
    "red",
    "resetMatrix",
    "rotate",
    "scale",
    "size",
    "smooth",
    "square",
    "stroke",
    "strokeWeight",
    "text",
    "textAlign",
    "textFont",
    "textSize",
    "textWidth",
    "translate",
    "triangle",
    "vertex",
]

CORNER, CORNERS, RADIUS, CENTER = 0, 1, 2, 3
RGB, HSB = 1, 3
OPEN, CLOSE, CHORD, PIE = 1, 2, 2, 3
LEFT, RIGHT = 37, 39
BASELINE, TOP, BOTTOM = 0, 101, 102

OPAQUE = 0xFF000000
IDENTITY = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
ACROSS = {LEFT: 0.0, CENTER: 0.5, RIGHT: 1.0}
DOWN = {TOP: 0.0, CENTER: 0.5, BASELINE: 0.8, BOTTOM: 1.0}


class Style:
    fill: int | None = 0xFFFFFFFF
    stroke: int | None = OPAQUE
    weight = 1.0
    rect_mode = image_mode = CORNER
    ellipse_mode = CENTER
    color_mode = RGB
    ranges: tuple[float, ...] = (255, 255, 255, 255)
    text_size = 12.0
    text_align = (ACROSS[LEFT], DOWN[BASELINE])


class Sheet:
    """What is not part of the style."""

    def __init__(self) -> None:
        self.size = (100, 100)
        self.matrix: Matrix | None = None
        self.matrices: list[Matrix | None] = []
        self.styles: list[dict[str, Any]] = []
        self.vertices: list[float] = []
        self.images: dict[str, tuple[int, int, int]] = {}


class PImage:
    def __init__(self, number: int, width: int, height: int) -> None:
        self.number, self.width, self.height = number, width, height

    def resize(self, width: int, height: int) -> None:
        self.width, self.height = (
            width or self.width * height // self.height,
            height or self.height * width // self.width,
        )


class PFont:
    def __init__(self, size: float) -> None:
        self.size = size


style = Style()
sheet = Sheet()


def shape(form: str, numbers: tuple[float, ...], detail: object = None) -> None:
    _host.draw(form, numbers, detail, (style.fill, style.stroke, float(style.weight), sheet.matrix))


def size(width: int, height: int, _renderer: object = None) -> None:
    sheet.size = (int(width), int(height))
    _host.canvas(*sheet.size)
    vars(builtins).update(width=sheet.size[0], height=sheet.size[1])
    _host.draw("background", (), None, (0xFFCCCCCC, None, 1.0, None))


def channel(value: float, index: int) -> int:
    level = int(value * 255 / style.ranges[index])
    return 0 if level < 0 else 255 if level > 255 else level


def color(*values: Any) -> int:
    """A colour as 0xAARRGGBB, from grey, red-green-blue or "#RRGGBB", with an opacity or without."""
    if not 1 <= len(values) <= 4:
        raise TypeError(f"a colour needs 1 to 4 numbers, not {len(values)}")
    first = values[0]
    opacity = channel(values[-1], 3) << 24 if len(values) % 2 == 0 else OPAQUE
    if len(values) >= 3 and style.color_mode == RGB:
        return opacity | channel(first, 0) << 16 | channel(values[1], 1) << 8 | channel(values[2], 2)
    if len(values) >= 3:
        r, g, b = colorsys.hsv_to_rgb(*(min(1, max(0, values[i] / style.ranges[i])) for i in range(3)))
        return opacity | round(r * 255) << 16 | round(g * 255) << 8 | round(b * 255)
    if isinstance(first, str):
        if len(first) != 7 or first[0] != "#":
            raise ValueError(f'a colour in text looks like "#FF8800", not {first!r}')
        return opacity | int(first[1:], 16)
    if isinstance(first, int) and first > 0xFFFFFF:
        return first & 0xFFFFFFFF if len(values) == 1 else opacity | first & 0xFFFFFF
    return opacity | channel(first, 0) * 0x010101


def colorMode(mode: int, *ranges: float) -> None:
    style.color_mode = mode
    style.ranges = ranges * 4 if len(ranges) == 1 else ranges + style.ranges[len(ranges) :]


def alpha(colour: int) -> float:
    return float(colour >> 24 & 255)


def red(colour: int) -> float:
    return float(colour >> 16 & 255)


def green(colour: int) -> float:
    return float(colour >> 8 & 255)


def blue(colour: int) -> float:
    return float(colour & 255)


def lerpColor(start: int, stop: int, amount: float) -> int:
    amount = min(1, max(0, amount))
    return sum(
        round((start >> bit & 255) * (1 - amount) + (stop >> bit & 255) * amount) << bit for bit in (0, 8, 16, 24)
    )


def background(*values: Any) -> None:
    is_image = len(values) == 1 and isinstance(values[0], PImage)
    _host.draw("background", (), None, (OPAQUE if is_image else color(*values) | OPAQUE, None, 1.0, None))
    if is_image:
        _host.draw("image", (0, 0, *sheet.size), values[0].number, (None, None, 1.0, None))


def fill(*values: Any) -> None:
    style.fill = color(*values)


def noFill() -> None:
    style.fill = None


def stroke(*values: Any) -> None:
    style.stroke = color(*values)


def noStroke() -> None:
    style.stroke = None


def strokeWeight(weight: float) -> None:
    style.weight = weight


def smooth(_level: int = 2) -> None:
    """Edges are always smooth."""


noSmooth = smooth


def rectMode(mode: int) -> None:
    style.rect_mode = mode


def ellipseMode(mode: int) -> None:
    style.ellipse_mode = mode


def imageMode(mode: int) -> None:
    style.image_mode = mode


def box(mode: int, a: float, b: float, c: float, d: float) -> tuple[float, float, float, float]:
    """Four numbers in any mode, as left, top, width and height."""
    if mode == CORNER:
        return a, b, c, d
    if mode == CORNERS:
        return a, b, c - a, d - b
    if mode == RADIUS:
        return a - c, b - d, c * 2, d * 2
    return a - c / 2, b - d / 2, c, d


def rect(x: float, y: float, width: float, height: float, radius: float = 0, *_other_radii: float) -> None:
    shape("rectangle", (*box(style.rect_mode, x, y, width, height), radius))


def square(x: float, y: float, side: float) -> None:
    rect(x, y, side, side)


def ellipse(x: float, y: float, width: float, height: float) -> None:
    shape("ellipse", box(style.ellipse_mode, x, y, width, height))


def circle(x: float, y: float, diameter: float) -> None:
    ellipse(x, y, diameter, diameter)


def line(x1: float, y1: float, x2: float, y2: float) -> None:
    shape("line", (x1, y1, x2, y2))


def point(x: float, y: float) -> None:
    _host.draw("ellipse", box(CENTER, x, y, style.weight, style.weight), None, (style.stroke, None, 1.0, sheet.matrix))


def triangle(x1: float, y1: float, x2: float, y2: float, x3: float, y3: float) -> None:
    shape("polygon", (x1, y1, x2, y2, x3, y3))


def quad(x1: float, y1: float, x2: float, y2: float, x3: float, y3: float, x4: float, y4: float) -> None:
    shape("polygon", (x1, y1, x2, y2, x3, y3, x4, y4))


def outline(filled: tuple[float, ...], edge: tuple[float, ...]) -> None:
    """A filled shape whose stroke need not go all the way round."""
    _host.draw("polygon", filled, None, (style.fill, None, 1.0, sheet.matrix))
    shape("line", edge)


def arc(x: float, y: float, width: float, height: float, start: float, stop: float, mode: int = 0) -> None:
    left, top, width, height = box(style.ellipse_mode, x, y, width, height)
    centre = (left + width / 2, top + height / 2)
    curve: tuple[float, ...] = ()
    for step in range(33):
        angle = start + (stop - start) * step / 32
        curve += (centre[0] + math.cos(angle) * width / 2, centre[1] + math.sin(angle) * height / 2)
    filled = curve if mode in (OPEN, CHORD) else centre + curve
    outline(filled, filled + filled[:2] if mode in (CHORD, PIE) else curve)


def beginShape() -> None:
    sheet.vertices = []


def vertex(x: float, y: float) -> None:
    sheet.vertices += (x, y)


def endShape(mode: int = OPEN) -> None:
    corners = tuple(sheet.vertices)
    outline(corners, corners + corners[:2] if mode == CLOSE else corners)


def text(value: object, x: float, y: float, width: float = 0, height: float = 0) -> None:
    across, down = style.text_align
    if width:
        left, top, width, height = box(style.rect_mode, x, y, width, height)
        down = 0.0 if down == DOWN[BASELINE] else down
        x, y = left + width * across, top + height * down
    words = f"{value:.3f}" if isinstance(value, float) else str(value)
    shape("text", (x, y, style.text_size, across, down, width), words)


def textSize(points: float) -> None:
    style.text_size = points


def textAlign(across: int, down: int = BASELINE) -> None:
    if across not in ACROSS or down not in DOWN:
        raise ValueError("textAlign takes LEFT, CENTER or RIGHT, and then TOP, CENTER, BASELINE or BOTTOM")
    style.text_align = (ACROSS[across], DOWN[down])


def textWidth(words: str) -> float:
    """An estimate, since the text is laid out by the window."""
    return len(words) * style.text_size * 0.56


def createFont(_name: str, points: float = 12, _smooth: bool = True) -> PFont:
    """Every font is drawn as Playtrace's own, so that a sketch looks the same everywhere."""
    return PFont(points)


def loadFont(name: str) -> PFont:
    digits = name.removesuffix(".vlw").rpartition("-")[2]
    return PFont(int(digits) if digits.isdigit() else 12)


def textFont(font: PFont, points: float | None = None) -> None:
    style.text_size = points or font.size


def loadImage(name: str) -> PImage:
    if name not in sheet.images:
        try:
            dimensions = _host.load_image("data/" + name)
        except FileNotFoundError:
            dimensions = None
        sheet.images[name] = (len(sheet.images), *(dimensions or _host.load_image(name)))
    return PImage(*sheet.images[name])


def image(picture: PImage, x: float, y: float, width: float | None = None, height: float | None = None) -> None:
    if not isinstance(picture, PImage):
        raise TypeError(f"image() needs a picture from loadImage(), not {type(picture).__name__}")
    if width is None or height is None:
        numbers = box(CENTER if style.image_mode == CENTER else CORNER, x, y, picture.width, picture.height)
    else:
        numbers = box(style.image_mode, x, y, width, height)
    shape("image", numbers, picture.number)


def translate(x: float, y: float) -> None:
    a, b, c, d, e, f = sheet.matrix or IDENTITY
    sheet.matrix = (a, b, c, d, e + a * x + c * y, f + b * x + d * y)


def rotate(angle: float) -> None:
    a, b, c, d, e, f = sheet.matrix or IDENTITY
    cos, sin = math.cos(angle), math.sin(angle)
    sheet.matrix = (a * cos + c * sin, b * cos + d * sin, c * cos - a * sin, d * cos - b * sin, e, f)


def scale(x: float, y: float | None = None) -> None:
    a, b, c, d, e, f = sheet.matrix or IDENTITY
    y = x if y is None else y
    sheet.matrix = (a * x, b * x, c * y, d * y, e, f)


def resetMatrix() -> None:
    sheet.matrix = None


def pushMatrix() -> None:
    sheet.matrices.append(sheet.matrix)


def popMatrix() -> None:
    if not sheet.matrices:
        raise RuntimeError("popMatrix() needs a pushMatrix() before it")
    sheet.matrix = sheet.matrices.pop()


def pushStyle() -> None:
    sheet.styles.append(dict(vars(style)))


def popStyle() -> None:
    if not sheet.styles:
        raise RuntimeError("popStyle() needs a pushStyle() before it")
    style.__dict__ = sheet.styles.pop()


def push() -> None:
    pushMatrix()
    pushStyle()


def pop() -> None:
    popMatrix()
    popStyle()
