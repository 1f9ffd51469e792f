"""Which pixels of a picture are solid, for exact collisions."""

import _host
from pygame.color import packed
from pygame.rect import Rect, rect_of
from pygame.surface import Surface, placed, surface_of, whole_pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Mask:
    """A grid of bits. Each row is one number, with its leftmost bit lowest."""

    def __init__(self, size: Any, fill: bool = False) -> None:
        self._width, height = whole_pair(size, "size must be two numbers")
        self._rows = [(1 << self._width) - 1 if fill else 0] * height

    def _with(self, rows: list[int]) -> Mask:
        new = Mask((self._width, 0))
        new._rows = rows
        return new

    def _laid(self, other: Mask, offset: Any) -> list[int]:
        """The other's rows, as they fall on this one's."""
        (x, y), whole = whole_pair(offset, "offset must be two numbers"), (1 << self._width) - 1
        rows = [0] * len(self._rows)
        for at in range(max(y, 0), min(len(rows), y + len(other._rows))) if -other._width < x < self._width else ():
            rows[at] = (other._rows[at - y] << x if x >= 0 else other._rows[at - y] >> -x) & whole
        return rows

    def _check(self, position: Any) -> tuple[int, int]:
        x, y = whole_pair(position, "pos must be two numbers")
        if not (0 <= x < self._width and 0 <= y < len(self._rows)):
            raise IndexError(f"{x}, {y} is out of bounds")
        return x, y

    def __repr__(self) -> str:
        return f"<Mask({self._width}x{len(self._rows)})>"

    def copy(self) -> Mask:
        return self._with(list(self._rows))

    def get_size(self) -> tuple[int, int]:
        return self._width, len(self._rows)

    def get_rect(self, **placing: Any) -> Rect:
        return placed(rect_of(0, 0, *self.get_size()), placing)

    def get_at(self, pos: Any) -> int:
        x, y = self._check(pos)
        return self._rows[y] >> x & 1

    def set_at(self, pos: Any, value: int = 1) -> None:
        x, y = self._check(pos)
        self._rows[y] = self._rows[y] & ~(1 << x) | bool(value) << x

    def count(self) -> int:
        return sum(row.bit_count() for row in self._rows)

    def overlap_mask(self, other: Mask, offset: Any) -> Mask:
        return self._with([own & laid for own, laid in zip(self._rows, self._laid(other, offset), strict=True)])

    def overlap_area(self, other: Mask, offset: Any) -> int:
        return self.overlap_mask(other, offset).count()

    def overlap(self, other: Mask, offset: Any) -> tuple[int, int] | None:
        rows = enumerate(self.overlap_mask(other, offset)._rows)
        return next((((row & -row).bit_length() - 1, y) for y, row in rows if row), None)

    def fill(self) -> None:
        self._rows = [(1 << self._width) - 1] * len(self._rows)

    def clear(self) -> None:
        self._rows = [0] * len(self._rows)

    def invert(self) -> None:
        self._rows = [row ^ (1 << self._width) - 1 for row in self._rows]

    def draw(self, other: Mask, offset: Any) -> None:
        self._rows = [own | laid for own, laid in zip(self._rows, self._laid(other, offset), strict=True)]

    def erase(self, other: Mask, offset: Any) -> None:
        self._rows = [own & ~laid for own, laid in zip(self._rows, self._laid(other, offset), strict=True)]

    def centroid(self) -> tuple[int, int]:
        count = self.count() or 1
        across = sum(x for row in self._rows for x in range(row.bit_length()) if row >> x & 1)
        return across // count, sum(y * row.bit_count() for y, row in enumerate(self._rows)) // count

    def to_surface(self, *, setcolor: Any = "white", unsetcolor: Any = "black") -> Surface:
        inks = [0 if colour is None else packed(colour) for colour in (unsetcolor, setcolor)]
        pixels = [inks[row >> x & 1] for row in self._rows for x in range(self._width)]
        return surface_of(_host.sheet_of_pixels(pixels, *self.get_size()), self.get_size(), True)


def from_surface(surface: Surface, threshold: int = 127) -> Mask:
    """The mask of the pixels that are more opaque than the threshold."""
    rows = _host.read_mask(surface._as_seen(), threshold)[: surface.get_height()]
    return Mask((surface.get_width(), 0))._with([int(row, 2) for row in rows])
