"""Text and fonts."""

import _host
import _media
from _processing.state import ACROSS, BASELINE, DOWN, box, shape, style
from _processing.system import loadBytes

NAMES = "PFont createFont loadFont text textAlign textAscent textDescent textFont textLeading textSize textWidth"


class PFont:
    def __init__(self, face: _host.Face, size: float) -> None:
        self.face, self.size = face, size

    @staticmethod
    def list() -> list[str]:
        return ["SansSerif", "SansSerif Bold", "SansSerif Italic", "Monospaced"]


def text(value: object, x: float, y: float, width: float = 0, height: float = 0) -> None:
    across, down = style.text_align
    if width:
        left, top, width, height = box(style.rect_mode, x, y, width, height)
        down = 0.0 if down == DOWN[BASELINE] else down
        x, y = left + width * across, top + height * down
    words = f"{value:.3f}" if isinstance(value, float) else str(value)
    leading = () if style.leading is None else (style.leading,)
    shape("text", (x, y, style.text_size, across, down, width, *leading), (words, style.face))


def textSize(points: float) -> None:
    style.text_size, style.leading = points, None


def textLeading(distance: float) -> None:
    style.leading = distance


def textAlign(across: int, down: int = BASELINE) -> None:
    if across not in ACROSS or down not in DOWN:
        raise ValueError("textAlign takes LEFT, CENTER or RIGHT, and then TOP, CENTER, BASELINE or BOTTOM")
    style.text_align = (ACROSS[across], DOWN[down])


def textWidth(words: str) -> float:
    return max(_host.measure(line, style.face)[0] for line in str(words).split("\n")) * style.text_size


def textAscent() -> float:
    return _host.measure("", style.face)[1] * style.text_size


def textDescent() -> float:
    return _host.measure("", style.face)[2] * style.text_size


def createFont(name: str, points: float = 12, _smooth: bool = True) -> PFont:
    """A font that is not a file of the sketch's own is drawn as the nearest of Playtrace's."""
    try:
        is_file = name.lower().endswith((".ttf", ".otf"))
        return PFont(_host.load_font(name, loadBytes(name)) if is_file else _media.face(name), points)
    except OSError, ValueError:
        return PFont(_media.face(name), points)


def loadFont(name: str) -> PFont:
    digits = name.removesuffix(".vlw").rpartition("-")[2]
    return PFont(_media.face(name), int(digits) if digits.isdigit() else 12)


def textFont(font: PFont, points: float | None = None) -> None:
    style.face = font.face
    textSize(points or font.size)
