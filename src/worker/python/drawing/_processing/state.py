"""What a sketch is drawing on, and how."""

import _host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    type Matrix = tuple[float, float, float, float, float, float]

NAMES = "BASELINE BOTTOM CENTER CORNER CORNERS HSB LEFT RADIUS RGB RIGHT TOP"

CORNER, CORNERS, RADIUS, CENTER = 0, 1, 2, 3
RGB, HSB = 1, 3
LEFT, RIGHT = 37, 39
BASELINE, TOP, BOTTOM = 0, 101, 102

OPAQUE = 0xFF000000
ACROSS = {LEFT: 0.0, CENTER: 0.5, RIGHT: 1.0}
DOWN = {TOP: 0.0, CENTER: 0.5, BASELINE: 0.8, BOTTOM: 1.0}


class Style:
    fill: int | None = 0xFFFFFFFF
    stroke: int | None = OPAQUE
    tint: int | None = None
    weight = 1.0
    cap = join = ""
    finish: _host.Finish | None = None
    rect_mode = image_mode = CORNER
    ellipse_mode = CENTER
    color_mode = RGB
    ranges: tuple[float, ...] = (255, 255, 255, 255)
    text_size = 12.0
    text_align = (ACROSS[LEFT], DOWN[BASELINE])
    face: _host.Face = "regular"
    leading: float | None = None
    tightness = 0.0


class Paper:
    """What is not part of the style."""

    sheet: _host.Sheet
    size = (100, 100)

    def __init__(self) -> None:
        self.matrix: Matrix | None = None
        self.matrices: list[Matrix | None] = []
        self.styles: list[dict[str, Any]] = []
        self.vertices: list[float] = []
        self.guides: list[tuple[float, float]] = []
        self.kind = 0


class Block:
    """Lets `with` end what a function began."""

    def __init__(self, end: Callable[[], object]) -> None:
        self.end = end

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_error: object) -> None:
        self.end()


style = Style()
paper = Paper()


def shape(form: str, numbers: tuple[float, ...], detail: object = None) -> None:
    _host.draw(paper.sheet, form, numbers, detail, (style.fill, style.stroke, style.weight, paper.matrix, style.finish))


def patch(form: str, numbers: tuple[float, ...], colour: int | None) -> None:
    """A shape of one colour, without an outline."""
    _host.draw(paper.sheet, form, numbers, None, (colour, None, 1.0, paper.matrix, None))


def box(mode: int, a: float, b: float, c: float, d: float) -> tuple[float, float, float, float]:
    """Four numbers in any mode, as left, top, width and height."""
    if mode == CORNER:
        return a, b, c, d
    if mode == CORNERS:
        return a, b, c - a, d - b
    if mode == RADIUS:
        return a - c, b - d, c * 2, d * 2
    return a - c / 2, b - d / 2, c, d
