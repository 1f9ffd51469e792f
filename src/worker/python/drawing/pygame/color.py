"""Colours."""

import _colours
from pygame._fields import checked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

OPAQUE = 0xFF000000
MOST_KNOWN = 4000

known: dict[object, int] = {}


def packed(colour: Any) -> int:
    """As 0xAARRGGBB, from anything that pygame takes for a colour."""
    if type(colour) is tuple or type(colour) is str:
        if colour not in known:
            if len(known) > MOST_KNOWN:
                known.clear()
            known[colour] = read(colour)
        return known[colour]
    return read(colour)


def read(colour: Any) -> int:
    if isinstance(colour, str):
        digits = colour.removeprefix("#").removeprefix("0x")
        if digits != colour and len(digits) in (6, 8) and not digits.strip("0123456789abcdefABCDEF"):
            return int((digits[6:] or "ff") + digits[:6], 16)
        if (value := _colours.named(colour)) is None:
            raise ValueError("invalid color name")
        return OPAQUE | value
    if isinstance(colour, int):
        return OPAQUE | colour & 0xFFFFFF
    try:
        if len(colour) == 1:
            return read(colour[0])
        red, green, blue, alpha = (level(part) for part in (colour if len(colour) == 4 else (*colour, 255)))
    except TypeError, ValueError:
        raise ValueError("invalid color argument") from None
    return alpha << 24 | red << 16 | green << 8 | blue


def level(number: Any) -> int:
    if not -1 < number < 256:
        raise ValueError("invalid color component")
    return int(number)


def unpacked(colour: int) -> Color:
    new = object.__new__(Color)
    new.__dict__.update(r=colour >> 16 & 255, g=colour >> 8 & 255, b=colour & 255, a=colour >> 24)
    return new


class Color:
    """Red, green, blue and opacity, each from 0 to 255."""

    __shown__ = True
    __hash__: Any = None
    r, g, b, a = checked("r", level), checked("g", level), checked("b", level), checked("a", level)

    def __init__(self, *colour: Any) -> None:
        self.update(*colour)

    def update(self, *colour: Any) -> None:
        is_number = len(colour) == 1 and isinstance(colour[0], int)
        self.r, self.g, self.b, self.a = colour[0].to_bytes(4) if is_number else unpacked(read(colour))

    def __repr__(self) -> str:
        return str(tuple(self))

    def __len__(self) -> int:
        return 4

    def __iter__(self) -> Iterator[int]:
        return iter((self.r, self.g, self.b, self.a))

    def __getitem__(self, index: Any) -> Any:
        return (self.r, self.g, self.b, self.a)[index]

    def __setitem__(self, index: int, value: int) -> None:
        setattr(self, "rgba"[index], value)

    def __int__(self) -> int:
        return int.from_bytes(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Color | tuple) and tuple(self) in (tuple(other), (*other, 255))

    def _each(self, other: Color, operation: Callable[[int, int], float]) -> Color:
        return Color(*(max(0, min(255, operation(own, given))) for own, given in zip(self, other, strict=True)))

    def __add__(self, other: Color) -> Color:
        return self._each(other, int.__add__)

    def __sub__(self, other: Color) -> Color:
        return self._each(other, int.__sub__)

    def __mul__(self, other: Color) -> Color:
        return self._each(other, int.__mul__)

    def __floordiv__(self, other: Color) -> Color:
        return self._each(other, lambda own, given: own // given if given else 0)

    def __invert__(self) -> Color:
        return self._each(self, lambda own, _: 255 - own)

    def lerp(self, other: Any, amount: float) -> Color:
        if not 0 <= amount <= 1:
            raise ValueError("Argument 2 must be in range [0, 1]")
        return self._each(Color(other), lambda own, given: own * (1 - amount) + given * amount + 0.5)

    def grayscale(self) -> Color:
        grey = 0.299 * self.r + 0.587 * self.g + 0.114 * self.b
        return Color(grey, grey, grey, self.a)

    def normalize(self) -> tuple[float, ...]:
        return tuple(part / 255 for part in self)

    def _in_space(self, space: str) -> tuple[float, ...]:
        import colorsys

        hue, second, third = getattr(colorsys, f"rgb_to_{space}")(*self.normalize()[:3])
        second, third = (third, second) if space == "hls" else (second, third)
        return hue * 360, second * 100, third * 100, self.a / 255 * 100

    def _from_space(self, space: str, value: Any) -> None:
        import colorsys

        hue, second, third, alpha = (*value, 0)[:4]
        second, third = (third, second) if space == "hls" else (second, third)
        parts = getattr(colorsys, f"{space}_to_rgb")(hue / 360, second / 100, third / 100)
        self.update(*(part * 255 for part in (*parts, alpha / 100)))

    hsva = property(lambda own: own._in_space("hsv"), lambda own, value: own._from_space("hsv", value))
    hsla = property(lambda own: own._in_space("hls"), lambda own, value: own._from_space("hls", value))


def __getattr__(name: str) -> dict[str, tuple[int, ...]]:
    if name != "THECOLORS":
        raise AttributeError(f"module 'pygame.color' has no attribute {name!r} in Playtrace")
    _colours.named("")
    return {name: tuple(unpacked(OPAQUE | value)) for name, value in _colours.known.items()}
