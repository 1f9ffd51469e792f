"""The screen that turtles draw on."""

import math

import _colours
import _host
import _media
from _turtle_loop import FIRST_SIZE, SCREEN, loop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from _turtle_body import Body

    type Polygon = tuple[tuple[float, float], ...]
    type Click = Callable[[float, float], object]

# Tk takes these from the web's colours, not X11's.
WEB_COLOURS = {"gray": 0x808080, "grey": 0x808080, "green": 0x008000, "maroon": 0x800000, "purple": 0x800080}
# The right half of a turtle, from its nose to its tail.
HALF_TURTLE = ((0, 16), (3, 14), (2, 10), (5, 8), (9, 10), (10, 7), (7, 4), (7, -2), (9, -6), (7, -8), (4, -5), (1, -7))


class TurtleGraphicsError(Exception):
    """Something that a turtle cannot do."""


class Terminator(Exception):
    """The turtle's window has been closed."""


class Vec2D(tuple[float, float]):
    """A pair of numbers that can be added, scaled and rotated."""

    def __new__(cls, x: float, y: float) -> Vec2D:
        return tuple.__new__(cls, (x, y))

    def __add__(self, other: Any) -> Any:
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> Vec2D:
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    def __rmul__(self, other: Any) -> Any:
        return self * other if isinstance(other, int | float) else NotImplemented

    def __neg__(self) -> Vec2D:
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return math.hypot(*self)

    def __getnewargs__(self) -> tuple[float, float]:
        return self[0], self[1]

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"

    def rotate(self, angle: float) -> Vec2D:
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        return Vec2D(self[0] * cos - self[1] * sin, self[1] * cos + self[0] * sin)


class Shape:
    """A polygon, a picture, or several coloured polygons."""

    def __init__(self, type_: str, data: Any = None) -> None:
        if type_ not in ("polygon", "image", "compound"):
            raise TurtleGraphicsError(f"There is no shape type {type_}")
        self._type = type_
        self._data: Any = [] if type_ == "compound" else tuple(data) if type_ == "polygon" else data
        if type_ == "image" and isinstance(data, str):
            self._data = _host.load_image(data, _media.contents(data))

    def addcomponent(self, poly: Polygon, fill: Any, outline: Any = None) -> None:
        if self._type != "compound":
            raise TurtleGraphicsError(f"Cannot add component to {self._type} Shape")
        self._data.append((tuple(poly), fill, fill if outline is None else outline))


def picture(loaded: Any, x: float, y: float) -> _host.Shape:
    sheet, width, height, _ = loaded
    return "image", (x - width // 2, y - height // 2, width, height), sheet, (None, None, 1, None, None)


def first_shapes() -> dict[str, Shape]:
    turns = [math.radians(18 * index) for index in range(20)]
    polygons = {
        "arrow": ((-10, 0), (10, 0), (0, 10)),
        "circle": tuple((round(10 * math.cos(turn), 2), round(10 * math.sin(turn), 2)) for turn in turns),
        "classic": ((0, 0), (-5, -9), (0, -7), (5, -9)),
        "square": ((10, -10), (10, 10), (-10, 10), (-10, -10)),
        "triangle": ((10, -5.77), (0, 11.55), (-10, -5.77)),
        "turtle": (*HALF_TURTLE, (0, -11), *((-x, y) for x, y in reversed(HALF_TURTLE[1:]))),
    }
    return {"blank": Shape("image")} | {name: Shape("polygon", corners) for name, corners in polygons.items()}


class Stage:
    """The state of the one screen."""

    def __init__(self) -> None:
        self.size: tuple[int, int] = FIRST_SIZE
        self.layout = "fitted"
        self.canvas_size = (400, 300)
        self.mode = "standard"
        self.scale = (1.0, 1.0)
        # The middle of the window, in the pixels of world coordinates.
        self.middle = (0.0, 0.0)
        self.shapes = first_shapes()
        self.inks: dict[str, int | None] = {"": None}
        self.bodies: list[Body] = []
        self.default_turtle: Any = None
        self.held: Body | None = None
        self.buttons: list[int] = []
        self.tidy()

    def tidy(self) -> None:
        self.tracing, self.delay, self.updates = 1, 10, 0
        self.colormode: float = 1.0
        self.bgcolor, self.bgpic = "white", "nopic"
        self.backdrop: Any = None
        self.clicks: dict[int, list[Click]] = {}

    def ink(self, colour: str) -> int | None:
        """As 0xAARRGGBB."""
        if colour not in self.inks:
            digits, each = colour[1:], len(colour) // 3
            value = WEB_COLOURS.get(colour.lower(), _colours.named(colour))
            if colour[0] == "#" and len(digits) in (3, 6, 9, 12) and not digits.strip("0123456789abcdefABCDEF"):
                value = int("".join((digits[at * each : (at + 1) * each] * 2)[:2] for at in range(3)), 16)
            if value is None:
                raise TurtleGraphicsError(f"bad color string: {colour}")
            self.inks[colour] = 0xFF000000 | value
        return self.inks[colour]

    def colour(self, given: Any) -> str:
        """Checks a name or three numbers, which may be in a tuple of their own."""
        if len(given) == 1:
            given = given[0]
        if isinstance(given, str):
            self.ink(given)
            return given
        try:
            red, green, blue = (round(255 * level) if self.colormode == 1 else int(level) for level in given)
        except TypeError, ValueError:
            raise TurtleGraphicsError(f"bad color arguments: {given}") from None
        if not (0 <= red <= 255 and 0 <= green <= 255 and 0 <= blue <= 255):
            raise TurtleGraphicsError(f"bad color sequence: {given}")
        return f"#{red:02x}{green:02x}{blue:02x}"

    def told(self, colour: str) -> Any:
        """A colour as the program reads it."""
        if not colour.startswith("#"):
            return colour
        value = self.ink(colour) or 0
        return tuple((value >> shift & 255) * self.colormode / 255 for shift in (16, 8, 0))

    def on_canvas(self, x: float, y: float) -> tuple[float, float]:
        return x * self.scale[0] - self.middle[0], self.middle[1] - y * self.scale[1]

    def paint_backdrop(self) -> None:
        ground: _host.Shape = ("background", (), None, (self.ink(self.bgcolor) or 0xFFFFFFFF, None, 1, None, None))
        _host.backdrop([ground, picture(self.backdrop, *self.on_canvas(0, 0))] if self.backdrop else [ground])

    def bind(self, handlers: dict[int, list[Click]], handler: Click | None, button: int, add: object) -> None:
        handlers[button] = [*(handlers.get(button, []) if add else []), handler] if handler else []
        if handler:
            self.fix_size()
            loop.mouse = self.feel

    def fix_size(self) -> None:
        """From now on, all of the canvas is shown."""
        self.layout = "centred"
        _host.canvas(*self.size, self.layout)

    def feel(self, kind: str, left: int, top: int, button: int) -> None:
        x, y = left - self.size[0] // 2, top - self.size[1] // 2
        handlers: list[Click] = []
        if kind == "mouse-down":
            self.buttons.append(button)
            self.held = next((body for body in reversed(self.bodies) if body.covers(x, y)), None)
            handlers = (self.held.clicks.get(button, []) if self.held else []) + self.clicks.get(button, [])
        elif kind == "mouse-up" and button in self.buttons:
            self.buttons.remove(button)
            handlers = self.held.releases.get(button, []) if self.held else []
        elif kind == "mouse-move" and self.held:
            handlers = [handler for held in self.buttons for handler in self.held.drags.get(held, [])]
        for handler in handlers:
            loop.call(handler, (x + self.middle[0]) / self.scale[0], (self.middle[1] - y) / self.scale[1])


stage = Stage()


def bind_key(kind: str, handler: Callable[[], object] | None, key: object) -> None:
    name = None if key is None else str(key)
    if handler:
        loop.keys[kind, name] = handler
    else:
        loop.keys.pop((kind, name), None)


class Unanimated:
    def __enter__(self) -> None:
        self.tracing, stage.tracing = stage.tracing, 0

    def __exit__(self, *_error: object) -> None:
        screen.tracer(self.tracing)


class TurtleScreen:
    """The window that turtles draw in."""

    def __init__(self, cv: object = None, *_settings: object, **_named: object) -> None:
        if cv is not None:
            self.getcanvas()

    def getcanvas(self) -> object:
        raise TurtleGraphicsError("Playtrace has no tkinter, so there is no Tk canvas (getcanvas, ScrolledCanvas)")

    def save(self, filename: str, *, overwrite: bool = False) -> None:
        raise TurtleGraphicsError("Playtrace cannot save a drawing as PostScript")

    def setup(self, width: Any = 0.5, height: Any = 0.75, startx: object = None, starty: object = None) -> None:
        wanted = zip((width, height), SCREEN, strict=True)
        across, down = (
            int(side * whole if isinstance(side, float) and 0 <= side <= 1 else side) for side, whole in wanted
        )
        stage.size = (across, down)
        stage.fix_size()

    def title(self, titlestring: object) -> None:
        """The window keeps its own title."""

    def screensize(self, canvwidth: int | None = None, canvheight: int | None = None, bg: Any = None) -> Any:
        if canvwidth is None and canvheight is None and bg is None:
            return stage.canvas_size
        stage.canvas_size = (canvwidth or stage.canvas_size[0], canvheight or stage.canvas_size[1])
        if bg is not None:
            self.bgcolor(bg)
        return None

    def window_width(self) -> int:
        return stage.size[0]

    def window_height(self) -> int:
        return stage.size[1]

    def bgcolor(self, *args: Any) -> Any:
        if not args:
            return stage.told(stage.bgcolor)
        stage.bgcolor = stage.colour(args)
        stage.paint_backdrop()
        return None

    def bgpic(self, picname: str | None = None) -> str | None:
        if picname is None:
            return stage.bgpic
        stage.backdrop = None if picname == "nopic" else _host.load_image(picname, _media.contents(picname))
        stage.bgpic = picname
        stage.paint_backdrop()
        return None

    def clear(self) -> None:
        for body in stage.bodies:
            body.remove()
        stage.bodies, stage.default_turtle = [], None
        loop.keys.clear()
        stage.tidy()
        stage.paint_backdrop()

    def reset(self) -> None:
        for body in stage.bodies:
            body.set_mode(stage.mode)
            body.turtle.reset()

    clearscreen = clear
    resetscreen = reset

    def mode(self, mode: str | None = None) -> str | None:
        if mode is None:
            return stage.mode
        if mode.lower() not in ("standard", "logo", "world"):
            raise TurtleGraphicsError(f"No turtle-graphics-mode {mode}")
        stage.mode = mode.lower()
        if stage.mode != "world":
            stage.scale, stage.middle = (1.0, 1.0), (0.0, 0.0)
        self.reset()
        return None

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        if stage.mode != "world":
            self.mode("world")
        stage.canvas_size = width, height = stage.size[0] - 20, stage.size[1] - 20
        stage.scale = (width / (urx - llx), height / (ury - lly))
        stage.middle = ((llx + urx) / 2 * stage.scale[0], (lly + ury) / 2 * stage.scale[1])
        stage.fix_size()
        for body in stage.bodies:
            body.redraw()

    def colormode(self, cmode: float | None = None) -> float | None:
        if cmode is None:
            return stage.colormode
        stage.colormode = 1.0 if cmode == 1 else 255 if cmode == 255 else stage.colormode
        return None

    def register_shape(self, name: str, shape: Any = None) -> None:
        if shape is None or isinstance(shape, str):
            shape = Shape("image", shape or name)
        stage.shapes[name] = shape if isinstance(shape, Shape) else Shape("polygon", shape)

    addshape = register_shape

    def getshapes(self) -> list[str]:
        return sorted(stage.shapes)

    def turtles(self) -> list[Any]:
        return [body.turtle for body in stage.bodies]

    def tracer(self, n: int | None = None, delay: int | None = None) -> int | None:
        if n is None:
            return stage.tracing
        stage.tracing, stage.updates = int(n), 0
        if delay is not None:
            stage.delay = int(delay)
        if n:
            self.update()
        return None

    def no_animation(self) -> Unanimated:
        return Unanimated()

    def delay(self, delay: int | None = None) -> int | None:
        if delay is None:
            return stage.delay
        stage.delay = int(delay)
        return None

    def update(self) -> None:
        if loop.is_closed:
            raise Terminator
        loop.update()

    def listen(self, xdummy: object = None, ydummy: object = None) -> None:
        loop.has_focus = True

    def onkey(self, fun: Callable[[], object] | None, key: str) -> None:
        bind_key("key-up", fun, key)

    onkeyrelease = onkey

    def onkeypress(self, fun: Callable[[], object] | None, key: str | None = None) -> None:
        bind_key("key-down", fun, key)

    def onclick(self, fun: Click | None, btn: int = 1, add: object = None) -> None:
        stage.bind(stage.clicks, fun, btn, add)

    onscreenclick = onclick

    def ontimer(self, fun: Callable[[], object], t: float = 0) -> None:
        if fun is not None:
            loop.set_timer(fun, t / 1000)

    def mainloop(self) -> None:
        loop.run()

    def bye(self) -> None:
        loop.is_closed = True

    def exitonclick(self) -> None:
        """A finished drawing stays on show, so it waits for a click only if something else can happen."""
        if loop.is_listening():
            self.onclick(lambda _x, _y: self.bye())
        loop.run()

    def textinput(self, title: str, prompt: str) -> str | None:
        try:
            return input(f"{prompt} ")
        except EOFError:
            return None

    def numinput(
        self,
        title: str,
        prompt: str,
        default: float | None = None,
        minval: float | None = None,
        maxval: float | None = None,
    ) -> float | None:
        low, high = -math.inf if minval is None else minval, math.inf if maxval is None else maxval
        question = prompt if default is None else f"{prompt} [{default}]"
        while (typed := self.textinput(title, question)) is not None:
            try:
                number = float(typed.strip() or str(default))
            except ValueError:
                print("That is not a number.")
                continue
            if low <= number <= high:
                return number
            print(f"It must be at least {minval}." if number < low else f"It must be at most {maxval}.")
        return None


screen = TurtleScreen()


def flat(corners: Iterable[tuple[float, float]]) -> tuple[float, ...]:
    return tuple(number for corner in corners for number in corner)
