"""Rectangles. `Box` has all that they do, for `Rect` in whole numbers and for Pygame Zero's in any."""

from array import array

from pygame._fields import checked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, Self

    type Sides = tuple[Any, Any, Any, Any]

CORNERS = {
    "topleft": ("left", "top"),
    "topright": ("right", "top"),
    "bottomleft": ("left", "bottom"),
    "bottomright": ("right", "bottom"),
    "midtop": ("centerx", "top"),
    "midleft": ("left", "centery"),
    "midbottom": ("centerx", "bottom"),
    "midright": ("right", "centery"),
    "center": ("centerx", "centery"),
    "size": ("w", "h"),
}


def sides(given: Any) -> Sides:
    """Left, top, width and height, from four numbers, two pairs, an actor, or anything that is or has a rectangle."""
    if isinstance(given, Box):
        return given.x, given.y, given.w, given.h
    if hasattr(given, "__box__"):
        return sides(given.__box__())
    if not isinstance(given, tuple | list) and hasattr(given, "rect"):
        return sides(given.rect() if callable(given.rect) else given.rect)
    try:
        if len(given) == 1:
            return sides(given[0])
        x, y, width, height = given if len(given) == 4 else (*given[0], *given[1])
    except TypeError, ValueError, IndexError:
        raise TypeError("Argument must be rect style object") from None
    return x, y, width, height


def whole_sides(given: Any) -> Sides:
    if isinstance(given, Rect):
        return given.x, given.y, given.w, given.h
    x, y, width, height = sides(given)
    try:
        return int(x + 0), int(y + 0), int(width + 0), int(height + 0)
    except TypeError:
        raise TypeError("Argument must be rect style object") from None


def rounded(number: Any) -> int:
    if type(number) is int:
        return number
    if isinstance(number, str) or not hasattr(number, "__float__"):
        raise TypeError("invalid rect assignment")
    return int(number + 0.5 if number > 0 else number - 0.5)


def pair(across: str, down: str) -> property:
    def write(box: Box, value: Any) -> None:
        try:
            x, y = value
        except TypeError, ValueError:
            raise TypeError("invalid rect assignment") from None
        setattr(box, across, x)
        setattr(box, down, y)

    return property(lambda box: (getattr(box, across), getattr(box, down)), write)


def edge(start: str, length: str) -> property:
    return property(
        lambda box: getattr(box, start) + getattr(box, length),
        lambda box, value: setattr(box, start, box._exact(value) - getattr(box, length)),
    )


def middle(start: str, length: str) -> property:
    return property(
        lambda box: getattr(box, start) + box._half(getattr(box, length)),
        lambda box, value: setattr(box, start, box._exact(value) - box._half(getattr(box, length))),
    )


class Box:
    __shown__ = True
    __hash__: Any = None
    x: Any
    y: Any
    w: Any
    h: Any

    _sides: Any = staticmethod(sides)
    # How a number is taken when it is assigned, and when it is an argument.
    _exact: Any = staticmethod(lambda number: number)
    _cut: Any = _exact
    _ratio: Any = _exact
    _half: Any = staticmethod(lambda length: length / 2)

    def __init__(self, *given: Any) -> None:
        self._put(*self._sides(given))

    def _put(self, x: Any, y: Any, width: Any, height: Any) -> Self:
        fields = self.__dict__
        fields["x"], fields["y"], fields["w"], fields["h"] = x, y, width, height
        return self

    def _new(self, x: Any, y: Any, width: Any, height: Any) -> Self:
        return object.__new__(type(self))._put(x, y, width, height)

    def _pair(self, x: Any, y: Any) -> tuple[Any, Any]:
        if y is None:
            x, y = x
        return self._cut(x), self._cut(y)

    left = property(lambda box: box.x, lambda box, value: setattr(box, "x", value))
    top = property(lambda box: box.y, lambda box, value: setattr(box, "y", value))
    width = property(lambda box: box.w, lambda box, value: setattr(box, "w", value))
    height = property(lambda box: box.h, lambda box, value: setattr(box, "h", value))
    right, bottom = edge("x", "w"), edge("y", "h")
    centerx, centery = middle("x", "w"), middle("y", "h")

    def __repr__(self) -> str:
        return f"<rect({self.x}, {self.y}, {self.w}, {self.h})>"

    def __len__(self) -> int:
        return 4

    def __iter__(self) -> Iterator[Any]:
        return iter((self.x, self.y, self.w, self.h))

    def __getitem__(self, index: Any) -> Any:
        return [self.x, self.y, self.w, self.h][index]

    def __setitem__(self, index: Any, value: Any) -> None:
        numbers = list(self)
        numbers[index] = value
        self.update(numbers)

    def __bool__(self) -> bool:
        return bool(self.w and self.h)

    def __eq__(self, other: object) -> bool:
        try:
            return bool(sides(self) == self._sides(other))
        except TypeError:
            return False

    def __lt__(self, other: Any) -> bool:
        return bool(sides(self) < self._sides(other))

    def __contains__(self, other: Any) -> bool:
        return other in list(self) if isinstance(other, int | float) else self.contains(other)

    def copy(self) -> Self:
        return self._new(self.x, self.y, self.w, self.h)

    __copy__ = copy

    def update(self, *given: Any) -> None:
        self._put(*self._sides(given))

    def move(self, x: Any, y: Any = None) -> Self:
        across, down = self._pair(x, y)
        return self._new(self.x + across, self.y + down, self.w, self.h)

    def move_ip(self, x: Any, y: Any = None) -> None:
        across, down = self._pair(x, y)
        self.x, self.y = self.x + across, self.y + down

    def inflate(self, x: Any, y: Any = None) -> Self:
        across, down = self._pair(x, y)
        return self._new(self.x - self._half(across), self.y - self._half(down), self.w + across, self.h + down)

    def scale_by(self, x: Any, y: Any = None) -> Self:
        across, down = (x, y) if y is not None else (x, x) if isinstance(x, int | float) else x
        width, height = self.w * abs(across), self.h * abs(down)
        left, top = self.x + self._half(self.w) - width / 2, self.y + self._half(self.h) - height / 2
        return self._new(*self._sides((left, top, width, height)))

    def clamp(self, *other: Any) -> Self:
        def within(start: Any, length: Any, first: Any, room: Any) -> Any:
            if length >= room:
                return first + self._half(room) - self._half(length)
            return min(max(start, first), first + room - length)

        x, y, width, height = self._sides(other)
        return self._new(within(self.x, self.w, x, width), within(self.y, self.h, y, height), self.w, self.h)

    def clip(self, *other: Any) -> Self:
        x, y, width, height = self._sides(other)
        left, top = max(self.x, x), max(self.y, y)
        width, height = min(self.x + self.w, x + width) - left, min(self.y + self.h, y + height) - top
        return self._new(left, top, width, height) if width > 0 and height > 0 else self._new(self.x, self.y, 0, 0)

    def clipline(self, *line: Any) -> Any:
        x, y, x2, y2 = self._sides(line)
        first, last = 0.0, 1.0
        for start, way, low, length in ((x, x2 - x, self.x, self.w), (y, y2 - y, self.y, self.h)):
            if length <= 0 or not way and not low <= start < low + length:
                return ()
            near, far = sorted(((low - start) / way, (low + length - 1 - start) / way)) if way else (0, 1)
            first, last = max(first, near), min(last, far)
        ends = ((x + int(round((x2 - x) * share, 9)), y + int(round((y2 - y) * share, 9))) for share in (first, last))
        return tuple(ends) if first <= last else ()

    def union(self, *other: Any) -> Self:
        return self.unionall([other])

    def unionall(self, others: Iterable[Any]) -> Self:
        boxes = [sides(self), *map(self._sides, others)]
        left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
        right, bottom = max(box[0] + box[2] for box in boxes), max(box[1] + box[3] for box in boxes)
        return self._new(left, top, right - left, bottom - top)

    def fit(self, *other: Any) -> Self:
        x, y, room, tallest = self._sides(other)
        ratio = self._ratio(max(self.w / room, self.h / tallest))
        width, height = self._cut(self._ratio(self.w / ratio)), self._cut(self._ratio(self.h / ratio))
        return self._new(x + self._half(room - width), y + self._half(tallest - height), width, height)

    def normalize(self) -> None:
        self._put(min(self.x, self.x + self.w), min(self.y, self.y + self.h), abs(self.w), abs(self.h))

    def contains(self, *other: Any) -> bool:
        x, y, width, height = self._sides(other)
        right, bottom = self.x + self.w, self.y + self.h
        return bool(self.x <= x < right and self.y <= y < bottom and x + width <= right and y + height <= bottom)

    def collidepoint(self, x: Any, y: Any = None) -> bool:
        x, y = self._pair(x, y)
        return bool(self.x <= x < self.x + self.w and self.y <= y < self.y + self.h)

    def colliderect(self, *other: Any) -> bool:
        x, y, width, height = self._sides(other[0] if len(other) == 1 else other)
        return bool(self.x < x + width and x < self.x + self.w and self.y < y + height and y < self.y + self.h)

    def collidelist(self, others: Iterable[Any]) -> int:
        return next((index for index, other in enumerate(others) if self.colliderect(other)), -1)

    def collidelistall(self, others: Iterable[Any]) -> list[int]:
        return [index for index, other in enumerate(others) if self.colliderect(other)]

    def collideobjectsall(self, objects: Iterable[Any], key: Any = None) -> list[Any]:
        return [other for other in objects if self.colliderect(key(other) if key else other)]

    def collideobjects(self, objects: Iterable[Any], key: Any = None) -> Any:
        return next(iter(self.collideobjectsall(objects, key)), None)

    def collidedictall(self, others: dict[Any, Any], use_values: bool = False) -> list[tuple[Any, Any]]:
        return [entry for entry in others.items() if self.colliderect(entry[bool(use_values)])]

    def collidedict(self, others: dict[Any, Any], use_values: bool = False) -> tuple[Any, Any] | None:
        return next(iter(self.collidedictall(others, use_values)), None)


def in_place(name: str) -> Any:
    return lambda box, *given: box.update(getattr(Box, name)(box, *given))


for _name, _parts in CORNERS.items():
    setattr(Box, _name, pair(*_parts))
for _name in ("inflate", "scale_by", "clamp", "union", "unionall"):
    setattr(Box, f"{_name}_ip", in_place(_name))


class Rect(Box):
    """A rectangle of whole pixels."""

    x, y, w, h = checked("x", rounded), checked("y", rounded), checked("w", rounded), checked("h", rounded)

    _sides = staticmethod(whole_sides)
    _exact = staticmethod(rounded)
    _cut = staticmethod(int)
    # pygame divides in single precision, which decides some pixels.
    _ratio = staticmethod(lambda number: array("f", [number])[0])
    _half = staticmethod(lambda length: int(length / 2))

    def colliderect(self, *other: Any) -> bool:
        """One without an area touches nothing, and one that was made backwards counts all the same."""
        x, y, width, height = whole_sides(other[0] if len(other) == 1 else other)
        if width > 0 and height > 0 and self.w > 0 and self.h > 0:
            return bool(self.x < x + width and x < self.x + self.w and self.y < y + height and y < self.y + self.h)
        own, given = self.copy(), rect_of(x, y, width, height)
        own.normalize()
        given.normalize()
        return bool(own and given) and Box.colliderect(own, given)


def rect_of(x: int, y: int, width: int, height: int) -> Rect:
    """Quicker than `Rect`, for numbers that are whole already."""
    return object.__new__(Rect)._put(x, y, width, height)


RectType = Rect
