"""The canvas, pictures, and the pixels of both."""

import builtins

import _host
from _processing import system
from _processing.colours import marked, pack
from _processing.state import CENTER, CORNER, OPAQUE, Block, Paper, box, paper, style

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NAMES = """ARGB PImage background clear createGraphics createImage fullScreen get image imageMode loadImage loadPixels
pixels requestImage save saveFrame size updatePixels"""

ARGB = 2
PLAIN: _host.Pen = (None, None, 1.0, None, None)
REPLACING: _host.Finish = ("replace crisp", None, None)

names = vars(builtins)
pixels: list[int] = []
loaded: dict[str, tuple[_host.Sheet, int, int, bool]] = {}
python_set = set


class PImage:
    def __init__(self, width: int, height: int, _format: int = ARGB, sheet: _host.Sheet | None = None) -> None:
        self.width, self.height = self._size = int(width), int(height)
        self._sheet = sheet or _host.new_sheet(*self._size)
        self._pixels: list[int] | None = None

    def _exact(self) -> _host.Sheet:
        """A picture that was resized is only drawn at another size, until its pixels matter."""
        if self._size != (self.width, self.height):
            self._size, old = (int(self.width), int(self.height)), self._sheet
            self._sheet = _host.new_sheet(*self._size)
            _host.draw(self._sheet, "image", (0, 0, *self._size), old, PLAIN)
        return self._sheet

    def resize(self, width: int, height: int) -> None:
        self.width, self.height, self._pixels = (
            width or self.width * height // self.height,
            height or self.height * width // self.width,
            None,
        )

    @property
    def pixels(self) -> list[int]:
        if self._pixels is None:
            self._pixels = _host.read_pixels(self._exact(), 0, self._size[0] * self._size[1])
            if 0 in self._pixels:
                clear = marked(0)
                self._pixels = [colour or clear for colour in self._pixels]
        return self._pixels

    def loadPixels(self) -> None:
        self._pixels = None

    def updatePixels(self) -> None:
        new = _host.sheet_of_pixels(self.pixels, *self._size)
        _host.draw(self._sheet, "image", (0, 0, *self._size), new, (None, None, 1.0, None, REPLACING))

    def get(self, x: float | None = None, y: float = 0, width: int | None = None, height: int = 0) -> Any:
        sheet, (across, down) = self._exact(), self._size
        if x is None:
            return PImage(across, down, sheet=_host.copy_sheet(sheet))
        if width is None:
            is_inside = 0 <= x < across and 0 <= y < down
            return marked(_host.read_pixels(sheet, int(y) * across + int(x), 1)[0] if is_inside else 0)
        part = PImage(width, height)
        _host.draw(part._sheet, "image", (-int(x), -int(y), across, down), sheet, PLAIN)
        return part

    def copy(self) -> Any:
        return self.get()

    def set(self, x: float, y: float, colour: Any) -> None:
        if isinstance(colour, PImage):
            numbers = (int(x), int(y), colour.width, colour.height)
            _host.draw(self._exact(), "image", numbers, colour._sheet, (None, None, 1.0, None, REPLACING))
        else:
            ink = colour & 0xFFFFFFFF if isinstance(colour, int) else pack((colour,))
            _host.draw(self._exact(), "rectangle", (int(x), int(y), 1, 1), None, (ink, None, 1.0, None, REPLACING))

    def save(self, name: str) -> None:
        import os

        os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
        with open(os.path.splitext(name)[0] + ".png", "wb") as file:
            file.write(_host.as_png(self._exact()))


class PGraphics(PImage):
    """A picture that has all the drawing functions, with a style of its own."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self._state: tuple[dict[str, Any], ...] = ({}, vars(Paper()) | {"sheet": self._sheet, "size": self._size})

    def beginDraw(self) -> Block:
        self._state[1]["matrix"] = None
        return Block(self.endDraw)

    def endDraw(self) -> None:
        self._pixels = None

    def __getattr__(self, name: str) -> Any:
        function = names.get(name)
        if not getattr(function, "__module__", "").startswith("_processing.") or not callable(function):
            raise AttributeError(f"'PGraphics' object has no attribute {name!r}")
        return self._within(function)

    def _within(self, function: Any) -> Any:
        def call(*arguments: object) -> object:
            outer = (style.__dict__, paper.__dict__)
            style.__dict__, paper.__dict__ = self._state
            try:
                result = function(*arguments)
            finally:
                self._state = (style.__dict__, paper.__dict__)
                style.__dict__, paper.__dict__ = outer
            return Block(self._within(result.end)) if isinstance(result, Block) else result

        return call


class Screen:
    picture: PImage


def size(width: int, height: int, _renderer: object = None) -> None:
    paper.size = (int(width), int(height))
    paper.sheet = _host.canvas(*paper.size, "shapes")
    Screen.picture = PImage(*paper.size, sheet=paper.sheet)
    names.update(width=paper.size[0], height=paper.size[1])
    cover(0xFFCCCCCC)


def fullScreen(*_settings: object) -> None:
    size(system.displayWidth, system.displayHeight)


def cover(colour: int) -> None:
    """The canvas itself is always opaque."""
    opacity = OPAQUE if paper.sheet is Screen.picture._sheet else 0
    _host.draw(paper.sheet, "background", (), None, (colour | opacity, None, 1.0, None, None))


def background(*values: Any) -> None:
    is_image = len(values) == 1 and isinstance(values[0], PImage)
    cover(0 if is_image else pack(values))
    if is_image:
        _host.draw(paper.sheet, "image", (0, 0, *paper.size), values[0]._sheet, PLAIN)


def clear() -> None:
    cover(0)


def loadImage(name: str) -> PImage:
    if name not in loaded:
        loaded[name] = _host.load_image(name, system.loadBytes(name))
    sheet, width, height, _ = loaded[name]
    return PImage(width, height, sheet=_host.copy_sheet(sheet))


requestImage = loadImage


def createImage(width: int, height: int, format: int = ARGB) -> PImage:
    picture = PImage(width, height)
    if format != ARGB:
        _host.draw(picture._sheet, "background", (), None, (OPAQUE, None, 1.0, None, None))
    return picture


def createGraphics(width: int, height: int, _renderer: object = None) -> PGraphics:
    return PGraphics(width, height)


def imageMode(mode: int) -> None:
    style.image_mode = mode


def image(picture: PImage, x: float, y: float, width: float | None = None, height: float | None = None) -> None:
    if not isinstance(picture, PImage):
        raise TypeError(f"image() needs a picture from loadImage(), not {type(picture).__name__}")
    if width is None or height is None:
        numbers = box(CENTER if style.image_mode == CENTER else CORNER, x, y, picture.width, picture.height)
    else:
        numbers = box(style.image_mode, x, y, width, height)
    finish = None if style.tint is None else ("", style.tint, None)
    _host.draw(
        paper.sheet, "image", numbers, picture._sheet, (style.fill, style.stroke, style.weight, paper.matrix, finish)
    )


def get(*area: Any) -> Any:
    return Screen.picture.get(*area)


def loadPixels() -> None:
    Screen.picture.loadPixels()
    names["pixels"] = Screen.picture.pixels


def updatePixels() -> None:
    Screen.picture.updatePixels()


def save(name: str) -> None:
    Screen.picture.save(name)


def saveFrame(name: str = "screen-####.png") -> None:
    digits = name.count("#")
    save(name.replace("#" * digits, f"{names['frameCount']:0{digits}}") if digits else name)


class TwoFaced(type):
    def __call__(cls, *arguments: Any) -> Any:
        if cls is not Set:
            return super().__call__(*arguments)
        return Screen.picture.set(*arguments) if len(arguments) == 3 else python_set(*arguments)

    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, python_set) if cls is Set else super().__instancecheck__(value)

    def __eq__(cls, other: object) -> bool:
        return other is cls or cls is Set and other is python_set

    def __hash__(cls) -> int:
        return hash(python_set)


class Set(set[object], metaclass=TwoFaced):
    """Processing's `set` when it is given three things, and Python's otherwise."""


def look_for_set(source: str) -> None:
    """Only a sketch that may set a pixel gets a `set` that is not quite Python's."""
    pieces = source.split("set(")
    for before, after in zip(pieces, pieces[1:], strict=False):
        if not (before[-1:].isalnum() or before.endswith((".", "_"))) and "," in after.partition("\n")[0]:
            names["set"] = Set
