"""Pictures that can be drawn on, and on each other."""

import _host
from _pygame_loop import loop
from pygame._fields import always, ignored
from pygame.base import error
from pygame.color import OPAQUE, Color, packed, unpacked
from pygame.constants import VALUES
from pygame.rect import Rect, rect_of, whole_sides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

SRCALPHA = VALUES["SRCALPHA"]
PLAIN: _host.Pen = (None, None, 1, None, None)
OPERATIONS = {"ADD": "add", "SUB": "subtract", "MULT": "multiply", "MIN": "least", "MAX": "most"}
BLENDS = {VALUES[f"BLEND_RGBA_{name}"]: word for name, word in OPERATIONS.items()}
BLENDS |= {VALUES[f"BLEND_RGB_{name}"]: f"{word} colour-only" for name, word in OPERATIONS.items()}


def whole_pair(given: Any, what: str) -> tuple[int, int]:
    try:
        return int(given[0]), int(given[1])
    except TypeError, IndexError, ValueError:
        raise TypeError(what) from None


def surface_of(sheet: _host.Sheet, size: tuple[int, int], has_alpha: bool) -> Surface:
    surface = object.__new__(Surface)
    surface._hold(sheet, size, has_alpha)
    return surface


def clear_sheet(size: tuple[int, int]) -> _host.Sheet:
    return _host.new_sheet(size[0] or 1, size[1] or 1)


class Surface:
    """A picture of so many pixels."""

    _key: int | None = None
    _alpha: int | None = 255
    # Its clear pixels come from a palette, so `convert` keeps them.
    _has_palette = False
    _is_screen = False
    _parent: Surface | None = None
    # Where it is on its sheet; and the left, top, right and bottom of what may be drawn on there, if that is not all.
    _offset = (0, 0)
    _clip: tuple[int, ...] | None = None
    # How often its sheet has been drawn on; and when its look was last worked out, with that look.
    _edits = 0
    _look: tuple[object, _host.Sheet] | None = None

    def __init__(self, size: Any, flags: int = 0, depth: Any = 0, masks: object = None) -> None:
        size = whole_pair(size, "size needs to be (number width, number height)")
        if min(size) < 0:
            raise error("Invalid resolution for Surface")
        self._hold(clear_sheet(size), size, bool(flags & SRCALPHA) or getattr(depth, "_has_alpha", False))
        if not self._has_alpha:
            self._paint("background", (), OPAQUE)

    def _hold(self, sheet: _host.Sheet, size: tuple[int, int], has_alpha: bool) -> None:
        self._sheet, self._size, self._has_alpha = sheet, size, has_alpha

    def _root(self) -> Surface:
        return self._parent._root() if self._parent else self

    def _ink(self, colour: Any) -> int:
        return packed(colour) if self._has_alpha else packed(colour) | OPAQUE

    def _draw(self, form: str, numbers: tuple[float, ...], detail: object, pen: _host.Pen) -> None:
        root = self._root() if self._parent else self
        if not root._is_screen:
            root._edits += 1
        elif loop.is_over:
            loop.begin()
        if self._clip:
            words, tint, _ = pen[4] or ("", None, None)
            a, b, c, d, x, y = pen[3] or (1, 0, 0, 1, 0, 0)
            pen = (*pen[:3], (a, b, c, d, x + self._offset[0], y + self._offset[1]), (words, tint, self._clip))
        _host.draw(self._sheet, form, numbers, detail, pen)

    def _paint(self, form: str, numbers: tuple[float, ...], fill: int | None, words: str = "replace") -> None:
        self._draw(form, numbers, None, (fill, None, 1, None, ("crisp " + words, None, None)))

    def _pixels(self) -> _host.Sheet:
        """A sheet of its own size."""
        if not self._parent:
            return self._sheet
        sheet = clear_sheet(self._size)
        _host.draw(sheet, "image", (0, 0, *self._size, *self._offset, *self._size), self._sheet, PLAIN)
        return sheet

    def _as_seen(self) -> _host.Sheet:
        """Its pixels, with those of its colour key clear."""
        if self._key is None and not self._parent:
            return self._sheet
        state = (self._root()._edits, self._key)
        if not self._look or self._look[0] != state or self._root()._is_screen:
            sheet = _host.copy_sheet(self._pixels())
            if self._key is not None:
                _host.draw(
                    sheet, "rectangle", (0, 0, *self._size), None, (self._key, None, 1, None, ("key-out", None, None))
                )
            self._look = (state, sheet)
        return self._look[1]

    def _like(self, sheet: _host.Sheet, size: tuple[int, int]) -> Surface:
        new = surface_of(sheet, size, self._has_alpha)
        new._key, new._alpha, new._has_palette = self._key, self._alpha, self._has_palette
        return new

    def _put(self, source: Surface, numbers: tuple[int, ...], flags: int = 0) -> None:
        pen = PLAIN
        if flags in BLENDS:
            pen = (None, None, 1, None, (BLENDS[flags] + ("" if self._has_alpha else " colour-only"), None, None))
        elif source._alpha != 255 and source._alpha is not None:
            pen = (None, None, 1, None, ("", source._alpha << 24 | 0xFFFFFF, None))
        self._draw("image", numbers, source._as_seen(), pen)

    def _touched(self, x: int, y: int, width: int, height: int) -> Rect:
        across, down = self._offset
        left, top, right, bottom = self._clip or (0, 0, *self._size)
        left, top = max(x, left - across), max(y, top - down)
        width, height = min(x + width, right - across) - left, min(y + height, bottom - down) - top
        return rect_of(left, top, width, height) if width > 0 and height > 0 else rect_of(x, y, 0, 0)

    def __repr__(self) -> str:
        return f"<Surface({self._size[0]}x{self._size[1]}x32 SW)>"

    def blit(self, source: Surface, dest: Any, area: Any = None, special_flags: int = 0) -> Rect:
        if not isinstance(source, Surface):
            raise TypeError(f"argument 1 must be pygame.surface.Surface, not {type(source).__name__}")
        if isinstance(dest, Rect):
            x, y = dest.x, dest.y
        else:
            is_pair = isinstance(dest, tuple | list) and dest and isinstance(dest[0], int | float)
            place = dest if is_pair or hasattr(dest, "__len__") and not isinstance(dest, tuple) else whole_sides(dest)
            x, y = whole_pair(place, "invalid destination position for blit")
        if area is None:
            numbers: tuple[int, ...] = (x, y, *source._size)
        else:
            wanted = Rect(area)
            part = wanted.clip(0, 0, *source._size)
            numbers = (x + part.x - wanted.x, y + part.y - wanted.y, part.w, part.h, *part)
        self._put(source, numbers, special_flags)
        return self._touched(*numbers[:4])

    def blits(self, blit_sequence: Iterable[Any], doreturn: bool = True) -> list[Rect] | None:
        areas = [self.blit(*arguments) for arguments in blit_sequence]
        return areas if doreturn else None

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
        area = self._touched(*(whole_sides(rect) if rect is not None else (0, 0, *self._size)))
        if special_flags in BLENDS:
            self._paint(
                "rectangle", tuple(area), packed(color), BLENDS[special_flags] + " colour-only" * (not self._has_alpha)
            )
        elif rect is None and not self._clip:
            self._paint("background", (), self._ink(color))
        else:
            self._paint("rectangle", tuple(area), self._ink(color))
        return area

    def scroll(self, dx: int = 0, dy: int = 0) -> None:
        self._draw("image", (dx, dy, *self._size), self._pixels(), (None, None, 1, None, ("replace", None, None)))

    def copy(self) -> Surface:
        return self._like(_host.copy_sheet(self._pixels()), self._size)

    __copy__ = copy

    def convert(self, *_format: object) -> Surface:
        if self._has_palette or not self._has_alpha:
            return self.copy()
        new = self._like(_host.solid_sheet(self._pixels()), self._size)
        new._has_alpha = False
        return new

    def convert_alpha(self, *_format: object) -> Surface:
        new = surface_of(_host.copy_sheet(self._as_seen()), self._size, True)
        new._alpha = self._alpha
        return new

    def subsurface(self, *rect: Any) -> Surface:
        x, y, width, height = whole_sides(rect)
        if min(x, y, width, height) < 0 or x + width > self._size[0] or y + height > self._size[1]:
            raise ValueError("subsurface rectangle outside surface area")
        part = self._like(self._sheet, (width, height))
        part._parent, part._offset = self, (self._offset[0] + x, self._offset[1] + y)
        part.set_clip(None)
        return part

    def get_parent(self) -> Surface | None:
        return self._parent

    def get_abs_offset(self) -> tuple[int, int]:
        return self._offset

    def get_offset(self) -> tuple[int, int]:
        left, top = self._parent._offset if self._parent else (0, 0)
        return self._offset[0] - left, self._offset[1] - top

    def set_clip(self, *rect: Any) -> None:
        whole = rect_of(0, 0, *self._size)
        x, y, width, height = (whole if rect in ((), (None,)) else whole.clip(rect)).move(self._offset)
        self._clip = (x, y, x + width, y + height) if self._parent or (width, height) != self._size else None

    def get_clip(self) -> Rect:
        return self._touched(0, 0, *self._size)

    def set_colorkey(self, color: Any = None, flags: int = 0) -> None:
        self._key = None if color is None else packed(color) | OPAQUE

    def get_colorkey(self) -> tuple[int, ...] | None:
        return None if self._key is None else tuple(unpacked(self._key))

    def set_alpha(self, value: float | None = None, flags: int = 0) -> None:
        self._alpha = None if value is None else max(0, min(255, int(value)))

    def get_alpha(self) -> int | None:
        return self._alpha

    def get_at(self, position: Any) -> Color:
        x, y = whole_pair(position, "position must be a sequence of two numbers")
        if not (0 <= x < self._size[0] and 0 <= y < self._size[1]):
            raise IndexError("pixel index out of range")
        index = (y + self._offset[1]) * self._root()._size[0] + x + self._offset[0]
        return unpacked(_host.read_pixels(self._sheet, index, 1)[0])

    def set_at(self, position: Any, color: Any) -> None:
        self._paint(
            "rectangle", (*whole_pair(position, "position must be a sequence of two numbers"), 1, 1), self._ink(color)
        )

    def map_rgb(self, color: Any) -> int:
        return packed(color) & 0xFFFFFF

    def unmap_rgb(self, mapped: int) -> Color:
        return unpacked(packed(mapped))

    def get_size(self) -> tuple[int, int]:
        return self._size

    def get_width(self) -> int:
        return self._size[0]

    def get_height(self) -> int:
        return self._size[1]

    def get_rect(self, **placing: Any) -> Rect:
        return placed(rect_of(0, 0, *self._size), placing)

    def get_bounding_rect(self, min_alpha: int = 1) -> Rect:
        rows = _host.read_mask(self._as_seen(), max(min_alpha - 1, 0))
        used = [y for y, row in enumerate(rows) if "1" in row]
        if not used:
            return rect_of(0, 0, 0, 0)
        left, right = (
            self._size[0] - at for at in (max(row.rfind("1") for row in rows) + 1, min(rows[y].find("1") for y in used))
        )
        return rect_of(left, used[0], right - left, used[-1] + 1 - used[0])

    def get_flags(self) -> int:
        return SRCALPHA if self._has_alpha else 0

    get_bitsize, get_bytesize, get_locked, mustlock = always(32), always(4), always(False), always(False)
    lock = unlock = ignored


def placed(rect: Rect, placing: dict[str, Any]) -> Rect:
    for name, value in placing.items():
        if not hasattr(Rect, name):
            raise AttributeError(f"'pygame.rect.Rect' object has no attribute {name!r}")
        setattr(rect, name, value)
    return rect


SurfaceType = Surface
