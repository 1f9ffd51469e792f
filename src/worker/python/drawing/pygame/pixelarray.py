"""A surface's pixels, one at a time."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pygame.surface import Surface


class PixelArray:
    """`pixels[x, y]` or `pixels[x][y]` is a pixel, to read or to set."""

    def __init__(self, surface: Surface, column: int | None = None) -> None:
        self.surface, self._column = surface, column

    def _point(self, index: Any) -> tuple[int, int]:
        point = index if self._column is None else (self._column, index)
        if not isinstance(point, tuple) or not all(isinstance(part, int) for part in point):
            raise TypeError("Playtrace's PixelArray takes one pixel at a time, and no slices")
        (x, y), (width, height) = point, self.surface.get_size()
        if not (-width <= x < width and -height <= y < height):
            raise IndexError("invalid index")
        return x % width, y % height

    def __getitem__(self, index: Any) -> PixelArray | int:
        if self._column is None and isinstance(index, int):
            return PixelArray(self.surface, index)
        return self.surface.map_rgb(self.surface.get_at(self._point(index)))

    def __setitem__(self, index: Any, colour: Any) -> None:
        self.surface.set_at(self._point(index), colour)

    def close(self, *_error: object) -> None:
        """The surface was never locked."""

    def __enter__(self) -> PixelArray:
        return self

    __exit__ = close
