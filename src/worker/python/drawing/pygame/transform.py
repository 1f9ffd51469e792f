"""New surfaces that are stretched, mirrored or turned."""

import math

import _host
from pygame.surface import Surface, clear_sheet, surface_of, whole_pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["flip", "rotate", "rotozoom", "scale", "scale2x", "scale_by", "smoothscale", "smoothscale_by"]


def _stretched(surface: Surface, size: Any, words: str, into: Surface | None) -> Surface:
    size = whole_pair(size, "size must be two numbers")
    if min(size) < 0:
        raise ValueError("Cannot scale to negative size")
    if not isinstance(surface, Surface):
        raise TypeError(f"argument 1 must be pygame.surface.Surface, not {type(surface).__name__}")
    new = into or surface._like(clear_sheet(size), size)
    new._draw("image", (0, 0, *size), surface._pixels(), (None, None, 1, None, (f"{words} replace", None, None)))
    return new


def _times(surface: Surface, factor: Any) -> tuple[float, float]:
    across, down = (factor, factor) if isinstance(factor, int | float) else factor
    return surface.get_width() * across, surface.get_height() * down


def scale(surface: Surface, size: Any, dest_surface: Surface | None = None) -> Surface:
    """Gives a copy of another size."""
    return _stretched(surface, size, "crisp", dest_surface)


def smoothscale(surface: Surface, size: Any, dest_surface: Surface | None = None) -> Surface:
    """Gives a copy of another size, with its pixels blended."""
    return _stretched(surface, size, "crisp smooth", dest_surface)


def scale_by(surface: Surface, factor: Any, dest_surface: Surface | None = None) -> Surface:
    """Gives a copy that is so many times as large."""
    return scale(surface, _times(surface, factor), dest_surface)


def smoothscale_by(surface: Surface, factor: Any, dest_surface: Surface | None = None) -> Surface:
    return smoothscale(surface, _times(surface, factor), dest_surface)


def scale2x(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    """Gives a copy that is twice as large."""
    return scale_by(surface, 2, dest_surface)


def flip(surface: Surface, flip_x: bool, flip_y: bool) -> Surface:
    """Gives a copy that is mirrored left to right, top to bottom, or both."""
    width, height = size = surface.get_size()
    new = surface._like(clear_sheet(size), size)
    numbers = (
        width if flip_x else 0,
        height if flip_y else 0,
        -width if flip_x else width,
        -height if flip_y else height,
    )
    new._draw("image", numbers, surface._pixels(), (None, None, 1, None, ("crisp", None, None)))
    return new


def _turned(sheet: _host.Sheet, old: tuple[int, int], new: Surface, cos: float, sin: float, words: str) -> Surface:
    matrix = (cos, -sin, sin, cos, new.get_width() / 2, new.get_height() / 2)
    new._draw("image", (-old[0] / 2, -old[1] / 2, *old), sheet, (None, None, 1, matrix, (words, None, None)))
    return new


def _reach(size: tuple[float, float], cos: float, sin: float) -> tuple[float, float]:
    return abs(cos) * size[0] + abs(sin) * size[1], abs(sin) * size[0] + abs(cos) * size[1]


def rotate(surface: Surface, angle: float) -> Surface:
    """Gives a copy that is turned anticlockwise by so many degrees, on a surface large enough for it."""
    cos, sin, old = math.cos(math.radians(angle)), math.sin(math.radians(angle)), surface.get_size()
    is_square = angle % 90 == 0
    cos, sin = (round(cos), round(sin)) if is_square else (cos, sin)
    size = whole_pair(_reach(old, cos, sin), "")
    new = surface._like(clear_sheet(size), size)
    if not is_square and not surface._has_alpha and min(old) > 0:
        new.fill(surface.get_colorkey() or surface.get_at((0, 0)))
    return _turned(surface._pixels(), old, new, cos, sin, "crisp")


def rotozoom(surface: Surface, angle: float, scale: float) -> Surface:
    """Gives a smooth copy that is turned and scaled."""
    cos, sin, old = math.cos(math.radians(angle)) * scale, math.sin(math.radians(angle)) * scale, surface.get_size()
    halves = _reach((old[0] // 2, old[1] // 2), cos, sin)
    sides = [2 * math.ceil(half) for half in halves] if abs(angle) > 0.001 else [side * scale for side in old]
    size = (max(int(sides[0]), 1), max(int(sides[1]), 1))
    is_clear = surface._has_alpha or surface._key is not None
    new = surface_of(clear_sheet(size), size, True) if is_clear else Surface(size)
    return _turned(surface._as_seen(), old, new, cos, sin, "smooth")
