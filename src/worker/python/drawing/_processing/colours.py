"""Colours, and the choice of them."""

import colorsys

from _processing.state import OPAQUE, RGB, style

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NAMES = (
    "alpha blue brightness color colorMode fill green hue lerpColor noFill noStroke noTint red saturation stroke tint"
)


class Clear(int):
    """A colour with no opacity, which as a plain number would be taken for a grey."""


def channel(value: float, index: int) -> int:
    level = int(value * 255 / style.ranges[index])
    return 0 if level < 0 else 255 if level > 255 else level


def color(*values: Any) -> int:
    """A colour as 0xAARRGGBB, from grey, red-green-blue or "#RRGGBB", with an opacity or without."""
    return marked(pack(values))


def marked(colour: int) -> int:
    return colour if colour > 0xFFFFFF else Clear(colour)


def pack(values: tuple[Any, ...]) -> int:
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
    if isinstance(first, int) and (first > 0xFFFFFF or first < -0xFFFF or isinstance(first, Clear)):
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


def hue(colour: int) -> float:
    return as_hsb(colour)[0] * style.ranges[0]


def saturation(colour: int) -> float:
    return as_hsb(colour)[1] * style.ranges[1]


def brightness(colour: int) -> float:
    return as_hsb(colour)[2] * style.ranges[2]


def as_hsb(colour: int) -> tuple[float, float, float]:
    return colorsys.rgb_to_hsv(red(colour) / 255, green(colour) / 255, blue(colour) / 255)


def lerpColor(start: int, stop: int, amount: float) -> int:
    amount = min(1, max(0, amount))
    parts = (round((start >> bit & 255) * (1 - amount) + (stop >> bit & 255) * amount) << bit for bit in (0, 8, 16, 24))
    return marked(sum(parts))


def fill(*values: Any) -> None:
    style.fill = pack(values)


def noFill() -> None:
    style.fill = None


def stroke(*values: Any) -> None:
    style.stroke = pack(values)


def noStroke() -> None:
    style.stroke = None


def tint(*values: Any) -> None:
    style.tint = pack(values)


def noTint() -> None:
    style.tint = None
