"""Shapes on a surface. Each function gives the area that it may have changed."""

import math

from pygame.rect import whole_sides
from pygame.surface import Surface, whole_pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pygame.rect import Rect

__all__ = ["aaline", "aalines", "arc", "circle", "ellipse", "line", "lines", "polygon", "rect"]


def _ink(surface: Surface, colour: Any) -> int:
    if not isinstance(surface, Surface):
        raise TypeError(f"argument 1 must be pygame.surface.Surface, not {type(surface).__name__}")
    return surface._ink(colour)


def _corners(points: Sequence[Any], least: int) -> list[tuple[int, int]]:
    if len(points) < least:
        raise ValueError(f"points argument must contain {'more than 2' if least > 2 else '2 or more'} points")
    return [whole_pair(point, "points must be number pairs") for point in points]


def _around(surface: Surface, corners: Sequence[tuple[float, float]], more: int = 1) -> Rect:
    across, down = zip(*corners, strict=True)
    left, top = math.floor(min(across)), math.floor(min(down))
    return surface._touched(left, top, math.ceil(max(across)) - left + more, math.ceil(max(down)) - top + more)


def _ring(surface: Surface, form: str, ink: int, sides: Sequence[int], width: int, radii: Sequence[float] = ()) -> None:
    """An outline that lies inside its sides; without a width, all of the shape."""
    x, y, across, down = sides
    if width == 0 or width * 2 >= min(across, down):
        surface._paint(form, (x, y, across, down, *radii), ink)
        return
    # A stroke of an odd width is centred on the pixel after its path.
    inset = width // 2
    numbers = (x + inset, y + inset, across - width, down - width, *(max(radius - width / 2, 0) for radius in radii))
    surface._draw(form, numbers, None, (None, ink, width, None, ("crisp replace square", None, None)))


def rect(
    surface: Surface,
    color: Any,
    rect: Any,
    width: int = 0,
    border_radius: int = 0,
    border_top_left_radius: int = -1,
    border_top_right_radius: int = -1,
    border_bottom_left_radius: int = -1,
    border_bottom_right_radius: int = -1,
) -> Rect:
    """Draws a rectangle, filled unless it is given a width."""
    ink, (x, y, across, down) = _ink(surface, color), whole_sides(rect)
    corners = (border_top_left_radius, border_top_right_radius, border_bottom_right_radius, border_bottom_left_radius)
    radii = (
        [border_radius if radius < 0 else radius for radius in corners] if border_radius > 0 or max(corners) > 0 else ()
    )
    if width < 0 or across <= 0 or down <= 0:
        return surface._touched(x, y, 0, 0)
    if radii or width == 0 or width * 2 >= min(across, down):
        _ring(surface, "rectangle", ink, (x, y, across, down), width, radii)
    else:
        for side in ((x, y, across, width), (x, y + down - width, across, width)):
            surface._paint("rectangle", side, ink)
        for side in ((x, y, width, down), (x + across - width, y, width, down)):
            surface._paint("rectangle", side, ink)
    return surface._touched(x, y, across, down)


def ellipse(surface: Surface, color: Any, rect: Any, width: int = 0) -> Rect:
    """Draws an oval inside a rectangle, filled unless it is given a width."""
    ink, (x, y, across, down) = _ink(surface, color), whole_sides(rect)
    if width < 0 or across <= 0 or down <= 0:
        return surface._touched(x, y, 0, 0)
    _ring(surface, "ellipse", ink, (x, y, across, down), width)
    return surface._touched(x, y, across, down)


def circle(surface: Surface, color: Any, center: Any, radius: float, width: int = 0) -> Rect:
    """Draws a circle, filled unless it is given a width."""
    (x, y), radius = whole_pair(center, "center argument must be a pair of numbers"), max(int(radius), 0)
    return ellipse(surface, color, (x - radius, y - radius, radius * 2, radius * 2), width)


def arc(surface: Surface, color: Any, rect: Any, start_angle: float, stop_angle: float, width: int = 1) -> Rect:
    """Draws part of an oval's edge, anticlockwise between two angles in radians."""
    x, y, across, down = whole_sides(rect)
    sweep = min(stop_angle - start_angle + (math.tau if stop_angle < start_angle else 0), math.tau)
    width, pieces = min(width, across // 2, down // 2), 4 + int(abs(sweep) * 12)
    angles = [start_angle + sweep * piece / pieces for piece in range(pieces + 1)]
    corners = [
        (x + across / 2 + math.cos(angle) * (across / 2 - inset), y + down / 2 - math.sin(angle) * (down / 2 - inset))
        for inset, way in ((0, angles), (width, angles[::-1]))
        for angle in way
    ]
    if width > 0 and sweep > 0:
        surface._paint("polygon", tuple(number for corner in corners for number in corner), _ink(surface, color))
    return _around(surface, corners, 0)


def _thin(surface: Surface, ink: int, corners: Sequence[tuple[float, float]], words: str) -> None:
    numbers = tuple(number for corner in corners for number in corner)
    surface._draw("line", numbers, None, (None, ink, 1, None, (words, None, None)))


def _thick(surface: Surface, ink: int, start: tuple[int, int], end: tuple[int, int], width: int) -> Rect:
    """Its ends are cut straight across, or straight down if it is nearer to level."""
    is_steep = abs(end[0] - start[0]) <= abs(end[1] - start[1])
    (a, b), (c, d) = sorted((start[::-1], end[::-1]) if is_steep else (start, end))
    before, slope = (width - 1) // 2, (d - b) / (c - a) / 2 if c != a else 0
    first, last = b - before - slope, d - before + slope
    corners = [(a, first), (c + 1, last), (c + 1, last + width), (a, first + width)]
    surface._paint("polygon", tuple(number for corner in corners for number in corner[:: -1 if is_steep else 1]), ink)
    reach = [(a, b - before), (c, d - before), (a, b - before + width - 1), (c, d - before + width - 1)]
    return _around(surface, [(down, across) for across, down in reach] if is_steep else reach)


def line(surface: Surface, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> Rect:
    """Draws a straight line."""
    start, end = whole_pair(start_pos, "invalid start_pos argument"), whole_pair(end_pos, "invalid end_pos argument")
    return _thick(surface, _ink(surface, color), start, end, width) if width > 0 else surface._touched(*start, 0, 0)


def lines(surface: Surface, color: Any, closed: bool, points: Sequence[Any], width: int = 1) -> Rect:
    """Draws straight lines from point to point."""
    corners = _corners(points, 2)
    corners += corners[:1] if closed else []
    if width == 1:
        _thin(surface, _ink(surface, color), corners, "crisp replace square")
        return _around(surface, corners)
    areas = [line(surface, color, start, end, width) for start, end in zip(corners, corners[1:], strict=False)]
    return areas[0].unionall(areas)


def polygon(surface: Surface, color: Any, points: Sequence[Any], width: int = 0) -> Rect:
    """Draws a shape with straight sides, filled unless it is given a width."""
    corners = _corners(points, 3)
    if width == 0:
        numbers = tuple(number + 0.5 for corner in corners for number in corner)
        surface._paint("polygon", numbers, _ink(surface, color), "replace even-odd")
    return lines(surface, color, True, corners, width or 1)


def aalines(surface: Surface, color: Any, closed: bool, points: Sequence[Any], blend: int = 1) -> Rect:
    """Draws thin, smooth lines from point to point."""
    corners = [(point[0], point[1]) for point in (*points, *(points[:1] if closed else ()))]
    _thin(surface, _ink(surface, color), corners, "square")
    return _around(surface, corners)


def aaline(surface: Surface, color: Any, start_pos: Any, end_pos: Any, blend: int = 1) -> Rect:
    """Draws a thin, smooth line."""
    return aalines(surface, color, False, (start_pos, end_pos))
