"""More shapes, some of them smooth. Their colours may be seen through."""

from pygame.color import packed
from pygame.rect import whole_sides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pygame.surface import Surface

    type Figure = tuple[str, tuple[float, ...]]

# How each shape's numbers become a form and its numbers.
_FIGURES: dict[str, Callable[..., Figure]] = {
    "circle": lambda x, y, radius: ("ellipse", (x - radius, y - radius, radius * 2, radius * 2)),
    "ellipse": lambda x, y, across, down: ("ellipse", (x - across, y - down, across * 2, down * 2)),
    "trigon": lambda *numbers: ("polygon", numbers),
    "polygon": lambda points: ("polygon", tuple(number for point in points for number in point)),
}


def _drawer(figure: Callable[..., Figure], words: str, is_filled: bool) -> Callable[..., None]:
    def draw(surface: Surface, *given: Any) -> None:
        ink = packed(given[-1])
        surface._draw(*figure(*given[:-1]), None, (ink if is_filled else None, ink, 1, None, (words, None, None)))

    return draw


for _name, _figure in _FIGURES.items():
    globals()[_name] = _drawer(_figure, "crisp", False)
    globals()[f"aa{_name}"] = _drawer(_figure, "", False)
    globals()[f"filled_{_name}"] = _drawer(_figure, "crisp", True)
line = _drawer(lambda *numbers: ("line", numbers), "crisp square", False)


def box(surface: Surface, rect: Any, color: Any) -> None:
    surface._paint("rectangle", whole_sides(rect), packed(color), "")


def rectangle(surface: Surface, rect: Any, color: Any) -> None:
    x, y, width, height = whole_sides(rect)
    _drawer(lambda: ("rectangle", (x, y, width - 1, height - 1)), "crisp", False)(surface, color)


def pixel(surface: Surface, x: int, y: int, color: Any) -> None:
    box(surface, (x, y, 1, 1), color)


def hline(surface: Surface, x1: int, x2: int, y: int, color: Any) -> None:
    line(surface, x1, y, x2, y, color)


def vline(surface: Surface, x: int, y1: int, y2: int, color: Any) -> None:
    line(surface, x, y1, x, y2, color)
