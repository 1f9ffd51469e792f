"""Text as pictures. A font that is not a file of the game's own is the nearest of Playtrace's."""

import math

import _host
import _media
from pygame._fields import always, ignored
from pygame.base import error
from pygame.color import OPAQUE, packed
from pygame.image import named_contents
from pygame.surface import Surface, clear_sheet, surface_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DEFAULT = "freesansbold.ttf"
# pygame's own font is this much smaller than the size that it is asked for, and has no room between its lines.
DEFAULT_SCALE = 0.6875
DEFAULT_REACH = (0.8, 0.2)
# Playtrace's fonts are given the height of Arial.
SYSTEM_REACH = (0.9, 0.22)
BASELINE = 0.8
WIDEST = 4096
# What `match_font` gives begins with this.
MATCHED = "system:"

init = quit = ignored
get_init, get_default_font = always(True), always(DEFAULT)


class Font:
    """A typeface at one size."""

    def __init__(self, name: Any = None, size: int = 12) -> None:
        self.bold = self.italic = self.underline = self.strikethrough = False
        self._size, self._family = max(int(size), 1), "bold"
        self._file: _host.Handle | None = None
        self._reach = DEFAULT_REACH
        if name is None:
            self._size = max(int(size * DEFAULT_SCALE), 1)
        elif str(name).startswith(MATCHED):
            self._family, self._reach = name, SYSTEM_REACH
        elif name != DEFAULT:
            try:
                self._file = _host.load_font(*named_contents(name))
            except ValueError as fault:
                raise error(str(fault)) from None
            self._reach = _host.measure("", self._file)[1:]

    def _face(self) -> _host.Face:
        return self._file or _media.face(self._family, self.bold, self.italic)

    def size(self, text: str) -> tuple[int, int]:
        return round(_host.measure(text, self._face())[0] * self._size), self.get_height()

    def get_ascent(self) -> int:
        return math.ceil(self._reach[0] * self._size)

    def get_descent(self) -> int:
        return -int(self._reach[1] * self._size)

    def get_height(self) -> int:
        return self.get_ascent() - self.get_descent()

    def get_linesize(self) -> int:
        return math.ceil(self._size * 1.09) if self._reach == DEFAULT_REACH else self.get_height() + 1

    def _write(self, surface: Surface, text: str, x: float, y: float, pen: _host.Pen) -> None:
        surface._draw("text", (x, y + self.get_ascent(), self._size, 0, BASELINE), (text, self._face()), pen)

    def render(self, text: Any, antialias: bool, color: Any, background: Any = None) -> Surface:
        text = text.decode("latin-1") if isinstance(text, bytes) else "" if text is None else text
        if not isinstance(text, str):
            raise TypeError("text must be a unicode or bytes")
        text, ink = text.replace("\n", " "), packed(color) | OPAQUE
        width, height = self.size(text)
        size = (min(width, WIDEST), height)
        surface = surface_of(clear_sheet(size), size, background is None)
        if background is not None:
            surface.fill(background)
        self._write(surface, text, 0, 0, (ink, None, 1, None, None))
        for is_ruled, share in ((self.underline, 1.08), (self.strikethrough, 0.65)):
            if is_ruled:
                surface._paint("rectangle", (0, int(self.get_ascent() * share), width, 1 + self._size // 20), ink)
        return surface


def _accessors(name: str) -> None:
    setattr(Font, f"get_{name}", lambda font: getattr(font, name))
    setattr(Font, f"set_{name}", lambda font, value: setattr(font, name, bool(value)))


for _name in ("bold", "italic", "underline", "strikethrough"):
    _accessors(_name)


def match_font(name: Any, bold: bool = False, italic: bool = False) -> str:
    return f"{MATCHED}{name}{' bold' * bool(bold)}{' italic' * bool(italic)}"


def SysFont(name: Any, size: int, bold: bool = False, italic: bool = False) -> Font:
    """The nearest of Playtrace's fonts to one of that name."""
    font = Font(match_font(name) if name else None, size)
    font.bold, font.italic = bool(bold), bool(italic)
    return font


def get_fonts() -> list[str]:
    return ["sans", "monospace"]


FontType = Font
