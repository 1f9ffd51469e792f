"""The canvas, as Pygame Zero's `screen`."""

from pgzero import ptext
from pgzero.loaders import images
from pygame import draw
from pygame.rect import Box, Rect
from pygame.surface import Surface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _nearest(point: Any) -> tuple[int, int]:
    try:
        x, y = point
        return round(x), round(y)
    except TypeError, ValueError:
        raise TypeError(f"a place is two numbers in brackets, such as (10, 20); not {point!r}") from None


def _box(rect: object, name: str) -> Box:
    if not isinstance(rect, Box):
        raise TypeError(f"screen.draw.{name}() requires a rect to draw, such as Rect((10, 20), (100, 50))")
    return rect


class SurfacePainter:
    """Shapes and text."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    def line(self, start: Any, end: Any, color: Any, width: int = 1) -> None:
        """Draws a line from one place to another."""
        draw.line(self._screen.surface, color, _nearest(start), _nearest(end), width)

    def circle(self, pos: Any, radius: float, color: Any, width: int = 1) -> None:
        """Draws the outline of a circle."""
        draw.circle(self._screen.surface, color, _nearest(pos), radius, width)

    def filled_circle(self, pos: Any, radius: float, color: Any) -> None:
        """Draws a filled circle."""
        draw.circle(self._screen.surface, color, _nearest(pos), radius)

    def polygon(self, points: Any, color: Any) -> None:
        """Draws the outline of a shape with straight sides."""
        draw.polygon(self._screen.surface, color, [_nearest(point) for point in points], 1)

    def filled_polygon(self, points: Any, color: Any) -> None:
        """Draws a filled shape with straight sides."""
        draw.polygon(self._screen.surface, color, [_nearest(point) for point in points])

    def rect(self, rect: Any, color: Any, width: int = 1) -> None:
        """Draws the outline of a rectangle."""
        draw.rect(self._screen.surface, color, _box(rect, "rect"), width)

    def filled_rect(self, rect: Any, color: Any) -> None:
        """Draws a filled rectangle."""
        draw.rect(self._screen.surface, color, _box(rect, "filled_rect"))

    def text(self, text: str, pos: Any = None, **options: Any) -> None:
        """Draws text."""
        ptext.draw(text, pos, **{"surf": self._screen.surface, **options})

    def textbox(self, text: str, rect: Any, **options: Any) -> None:
        """Draws text as large as fits in a rectangle."""
        ptext.drawbox(text, rect, **{"surf": self._screen.surface, **options})


class Screen:
    """What the game is drawn on."""

    def __init__(self, surface: Any) -> None:
        self.surface: Surface = surface
        self.draw = SurfacePainter(self)

    width = property(lambda screen: screen.surface.get_width())
    height = property(lambda screen: screen.surface.get_height())

    def bounds(self) -> Rect:
        return self.surface.get_rect()

    def clear(self) -> None:
        """Makes all of it black."""
        self.surface.fill("black")

    def fill(self, color: Any) -> None:
        """Makes all of it one colour."""
        self.surface.fill(color)

    def blit(self, image: str | Surface, pos: Any) -> None:
        """Draws a picture with its top left corner at a place."""
        self.surface.blit(images.load(image) if isinstance(image, str) else image, pos)


screen = Screen(None)
