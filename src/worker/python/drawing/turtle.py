"""Turtle graphics, drawn on Playtrace's canvas."""

import math

import _host
import _media
from _turtle_body import FIRST_PEN, Body
from _turtle_screen import Shape, Terminator, TurtleGraphicsError, TurtleScreen, Vec2D, screen, stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from _turtle_screen import Click, Polygon

_SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}
_ALIGNMENTS = {"left": 0.0, "center": 0.5, "right": 1.0}
_PIXELS_A_POINT = 4 / 3
_BASELINE = 0.8
_SHOWN = ("xcor", "ycor", "heading")
_settings: dict[str, Any] = {"shape": "classic", "undobuffersize": 1000, "visible": True}


class _Shown:
    """A method whose result is also among the turtle's attributes, under its name, for the pictures to show."""

    def __init__(self, method: Any) -> None:
        self.method, self.own_name = method, f"__own_{method.__name__}__"

    def __get__(self, turtle: Any, _class: object = None) -> Any:
        if turtle is None:
            return self.method
        own = turtle.__dict__.get(self.own_name, self)
        return self.method.__get__(turtle) if own is self else own

    def __set__(self, turtle: Any, value: object) -> None:
        turtle.__dict__.update({self.own_name: value, self.method.__name__: value})


class _Between:
    def __init__(self, begin: Callable[[], object], end: Callable[[], object]) -> None:
        self.begin, self.end = begin, end

    def __enter__(self) -> None:
        self.begin()

    def __exit__(self, *_error: object) -> None:
        self.end()


def _point(x: Any, y: float | None) -> tuple[float, float]:
    if y is not None:
        return x, y
    if isinstance(x, RawTurtle):
        return x.__body__.position
    if isinstance(x, int | float):
        raise TypeError("a place needs two numbers, x and y")
    x, y = x
    return x, y


def _font(font: Any) -> tuple[str, float]:
    """A face and a size in pixels, from a font as Tk names it."""
    parts = font.split() if isinstance(font, str) else [font] if isinstance(font, int | float) else list(font)
    numbers = [part for part in parts if str(part).lstrip("-").replace(".", "", 1).isdigit()]
    size = float(numbers[0]) if numbers else 10
    return _media.face(" ".join(map(str, parts))), -size if size < 0 else size * _PIXELS_A_POINT


class RawTurtle:
    """A pen that is steered over the screen."""

    __shown__ = True

    def __init__(
        self, canvas: object = None, shape: str = "classic", undobuffersize: int = 1000, visible: bool = True
    ) -> None:
        if not isinstance(canvas, TurtleScreen):
            raise TurtleGraphicsError(f"bad canvas argument {canvas}")
        if shape not in stage.shapes:
            raise TurtleGraphicsError(f"There is no shape named {shape}")
        self.__body__ = body = Body(self, shape, undobuffersize)
        colours: dict[str, Any] = {
            name: _settings[name] for name in ("pencolor", "fillcolor", "resizemode") if name in _settings
        }
        body.pen.update(colours, shown=visible)
        body.dress()

    def __init_subclass__(cls) -> None:
        for name in vars(cls).keys() & _SHOWN:
            if callable(vars(cls)[name]):
                setattr(cls, name, _Shown(vars(cls)[name]))

    @property
    def screen(self) -> Any:
        return self.__dict__.get("screen", screen)

    @screen.setter
    def screen(self, value: object) -> None:
        self.__dict__["screen"] = value

    def getscreen(self) -> TurtleScreen:
        return screen

    def getturtle(self) -> RawTurtle:
        return self

    def forward(self, distance: float) -> None:
        self.__body__.forward(distance)

    def back(self, distance: float) -> None:
        self.__body__.forward(-distance)

    def left(self, angle: float) -> None:
        self.__body__.turn(angle)

    def right(self, angle: float) -> None:
        self.__body__.turn(-angle)

    def goto(self, x: Any, y: float | None = None) -> None:
        self.__body__.go(_point(x, y))

    def teleport(self, x: float | None = None, y: float | None = None, *, fill_gap: bool = False) -> None:
        body = self.__body__
        is_down, breaks_fill = body.pen["pendown"], body.filling and not fill_gap
        if is_down:
            body.set_pen({"pendown": False})
        if breaks_fill:
            body.end_fill()
        body.position = (body.position[0] if x is None else x, body.position[1] if y is None else y)
        body.stand()
        body.set_pen({"pendown": is_down})
        if breaks_fill:
            body.begin_fill()

    def setx(self, x: float) -> None:
        self.__body__.go((x, self.__body__.position[1]))

    def sety(self, y: float) -> None:
        self.__body__.go((self.__body__.position[0], y))

    def setheading(self, to_angle: float) -> None:
        self.__body__.face(to_angle)

    def home(self) -> None:
        self.__body__.go((0, 0))
        self.__body__.face(0)

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        body = self.__body__
        angle = body.full_circle if extent is None else extent
        sides = 1 + int(min(11 + abs(radius) / 6, 59) * (abs(angle) / body.full_circle)) if steps is None else steps
        body.as_one(lambda: body.arc(radius, angle, sides))

    def dot(self, size: Any = None, *color: Any) -> None:
        body = self.__body__
        if isinstance(size, str | tuple) and not color:
            size, color = None, (size,)
        size = size or body.pen["pensize"] + max(body.pen["pensize"], 4)
        ink = stage.ink(stage.colour(color) if color else body.pen["pencolor"])
        pen: _host.Pen = (ink, None, 1, (1, 0, 0, 1, *body.position), None)
        mark = body.draw(("ellipse", (0.5 - size / 2, 0.5 - size / 2, size, size), None, pen))
        body.can_undo(lambda: body.erase([mark]))

    def stamp(self) -> Any:
        return self.__body__.stamp()

    def clearstamp(self, stampid: Any) -> None:
        self.__body__.erase(self.__body__.stamps.pop(stampid, []))

    def clearstamps(self, n: int | None = None) -> None:
        body = self.__body__
        stamps = list(body.stamps)
        chosen = stamps if n is None else stamps[:n] if n >= 0 else stamps[n:]
        body.erase([mark for stamp in chosen for mark in body.stamps.pop(stamp)])

    def undo(self) -> None:
        self.__body__.undo()

    def setundobuffer(self, size: int | None) -> None:
        self.__body__.undo_size, self.__body__.undoings = size if size and size > 0 else None, []

    def undobufferentries(self) -> int:
        return len(self.__body__.undoings)

    def speed(self, speed: Any = None) -> Any:
        if speed is None:
            return self.__body__.pen["speed"]
        if isinstance(speed, str) and speed not in _SPEEDS:
            raise TurtleGraphicsError(f"a speed is a number or one of {', '.join(_SPEEDS)}; not {speed!r}")
        number = _SPEEDS.get(speed, speed)
        return self.__body__.set_pen({"speed": round(number) if 0.5 < number < 10.5 else 0})

    def position(self) -> Vec2D:
        return Vec2D(*self.__body__.position)

    @_Shown
    def xcor(self) -> float:
        return self.__body__.position[0]

    @_Shown
    def ycor(self) -> float:
        return self.__body__.position[1]

    @_Shown
    def heading(self) -> float:
        return self.__body__.heading

    def towards(self, x: Any, y: float | None = None) -> float:
        (across, up), (left, bottom) = _point(x, y), self.__body__.position
        return self.__body__.angle_of((across - left, up - bottom))

    def distance(self, x: Any, y: float | None = None) -> float:
        (across, up), (left, bottom) = _point(x, y), self.__body__.position
        return math.hypot(across - left, up - bottom)

    def degrees(self, fullcircle: float = 360.0) -> None:
        body = self.__body__
        body.full_circle, body.unit = fullcircle, 360 / fullcircle
        body.heading = body.angle_of(body.direction)
        body.stand()

    def radians(self) -> None:
        RawTurtle.degrees(self, math.tau)

    def pendown(self) -> None:
        if not self.__body__.pen["pendown"]:
            self.__body__.set_pen({"pendown": True})

    def penup(self) -> None:
        if self.__body__.pen["pendown"]:
            self.__body__.set_pen({"pendown": False})

    def isdown(self) -> bool:
        return bool(self.__body__.pen["pendown"])

    def pensize(self, width: float | None = None) -> Any:
        return self.__body__.pen["pensize"] if width is None else self.__body__.set_pen({"pensize": width})

    def pen(self, pen: dict[str, Any] | None = None, **pendict: Any) -> Any:
        changes = (pen or {}) | pendict
        if not changes:
            return dict(self.__body__.pen)
        for name in changes.keys() & {"pencolor", "fillcolor"}:
            changes[name] = stage.colour([changes[name]])
        if isinstance(changes.get("stretchfactor"), int | float):
            changes["stretchfactor"] = (changes["stretchfactor"],) * 2
        return self.__body__.set_pen({name: value for name, value in changes.items() if name in FIRST_PEN})

    def __colour__(self, name: str, given: tuple[Any, ...]) -> Any:
        if not given:
            return stage.told(self.__body__.pen[name])
        if (colour := stage.colour(given)) != self.__body__.pen[name]:
            self.__body__.set_pen({name: colour})
        return None

    def pencolor(self, *args: Any) -> Any:
        return self.__colour__("pencolor", args)

    def fillcolor(self, *args: Any) -> Any:
        return self.__colour__("fillcolor", args)

    def color(self, *args: Any) -> Any:
        if not args:
            return self.__colour__("pencolor", ()), self.__colour__("fillcolor", ())
        pen, fill = (args[:1], args[1:]) if len(args) == 2 else (args, args)
        return self.__body__.set_pen({"pencolor": stage.colour(pen), "fillcolor": stage.colour(fill)})

    def filling(self) -> bool:
        return self.__body__.filling is not None

    def begin_fill(self) -> None:
        self.__body__.begin_fill()

    def end_fill(self) -> None:
        self.__body__.end_fill()

    def fill(self) -> _Between:
        return _Between(self.begin_fill, self.end_fill)

    def reset(self) -> None:
        self.__body__.clear()
        self.__body__.start_again()

    def clear(self) -> None:
        self.__body__.clear()

    def write(self, arg: object, move: bool = False, align: str = "left", font: Any = ("Arial", 8, "normal")) -> None:
        body, lines, (face, size) = self.__body__, str(arg).expandtabs().split("\n"), _font(font)
        if align.lower() not in _ALIGNMENTS:
            raise TurtleGraphicsError(f'align is "left", "center" or "right", not {align!r}')
        width = max(_host.measure(line, face)[0] for line in lines) * size
        left, leading = -1 - width * _ALIGNMENTS[align.lower()], size * 1.15
        numbers = (left, -size * 0.22 - leading * (len(lines) - 1), size, 0, _BASELINE, 0, leading)
        pen: _host.Pen = (stage.ink(body.pen["pencolor"]), None, 1, (1, 0, 0, 1, *body.position), None)

        def write() -> None:
            mark = body.draw(("text", numbers, ("\n".join(lines), face), pen))
            body.can_undo(lambda: body.erase([mark]))
            if move:
                body.go((body.position[0] + round(left + width + 1) / stage.scale[0], body.position[1]))

        body.as_one(write)

    def showturtle(self) -> None:
        self.__body__.set_pen({"shown": True})

    def hideturtle(self) -> None:
        self.__body__.set_pen({"shown": False})

    def isvisible(self) -> bool:
        return bool(self.__body__.pen["shown"])

    def shape(self, name: str | None = None) -> str | None:
        if name is None:
            return self.__body__.shape
        if name not in stage.shapes:
            raise TurtleGraphicsError(f"There is no shape named {name}")
        self.__body__.shape = name
        self.__body__.dress()
        return None

    def resizemode(self, rmode: str | None = None) -> Any:
        if rmode is None:
            return self.__body__.pen["resizemode"]
        if rmode.lower() in ("auto", "user", "noresize"):
            self.__body__.set_pen({"resizemode": rmode.lower()})
        return None

    def shapesize(
        self, stretch_wid: float | None = None, stretch_len: float | None = None, outline: float | None = None
    ) -> Any:
        pen = self.__body__.pen
        wide, long = pen["stretchfactor"]
        if stretch_wid is None and stretch_len is None and outline is None:
            return wide, long, pen["outline"]
        if stretch_wid == 0 or stretch_len == 0:
            raise TurtleGraphicsError("stretch_wid/stretch_len must not be zero")
        stretch = (stretch_wid or wide, stretch_len or stretch_wid or long)
        edge = pen["outline"] if outline is None else outline
        return self.__body__.set_pen({"resizemode": "user", "stretchfactor": stretch, "outline": edge})

    def shearfactor(self, shear: float | None = None) -> Any:
        if shear is None:
            return self.__body__.pen["shearfactor"]
        return self.__body__.set_pen({"resizemode": "user", "shearfactor": shear})

    def tiltangle(self, angle: float | None = None) -> Any:
        body = self.__body__
        if angle is None:
            return (-math.degrees(body.pen["tilt"]) * body.sense / body.unit) % body.full_circle
        return body.set_pen({"resizemode": "user", "tilt": math.radians(-angle * body.unit * body.sense) % math.tau})

    def tilt(self, angle: float) -> None:
        RawTurtle.tiltangle(self, angle + RawTurtle.tiltangle(self))

    def shapetransform(
        self, t11: float | None = None, t12: float | None = None, t21: float | None = None, t22: float | None = None
    ) -> Any:
        body, given = self.__body__, (t11, t12, t21, t22)
        if given == (None,) * 4:
            return body.transform
        a, b, c, d = (old if new is None else new for old, new in zip(body.transform, given, strict=True))
        if a * d == b * c:
            raise TurtleGraphicsError("Bad shape transform matrix: must not be singular")
        tilt = math.atan2(-c, a) % math.tau
        sin, cos = math.sin(tilt), math.cos(tilt)
        wide, long = cos * a - sin * c, sin * b + cos * d
        body.pen.update(stretchfactor=(wide, long), shearfactor=(cos * b - sin * d) / long, tilt=tilt)
        body.transform = (a, b, c, d)
        return body.set_pen({"resizemode": "user"})

    def get_shapepoly(self) -> Polygon | None:
        shape = stage.shapes[self.__body__.shape]
        return self.__body__.outline(shape._data) if shape._type == "polygon" else None

    def begin_poly(self) -> None:
        self.__body__.poly, self.__body__.is_making_poly = [self.__body__.position], True

    def end_poly(self) -> None:
        self.__body__.is_making_poly = False

    def poly(self) -> _Between:
        return _Between(self.begin_poly, self.end_poly)

    def get_poly(self) -> Polygon | None:
        return None if self.__body__.poly is None else tuple(Vec2D(*corner) for corner in self.__body__.poly)

    def clone(self) -> RawTurtle:
        twin, own = object.__new__(type(self)), self.__body__
        if attributes := {name: value for name, value in vars(self).items() if name not in ("__body__", *_SHOWN)}:
            import copy

            vars(twin).update(copy.deepcopy(attributes, {id(self): twin, id(screen): screen}))
        twin.__body__ = body = Body(twin, own.shape, own.undo_size)
        for name in ("position", "direction", "heading", "full_circle", "unit", "is_logo", "sense", "transform"):
            setattr(body, name, getattr(own, name))
        body.pen = dict(own.pen)
        body.dress()
        body.stand()
        return twin

    def onclick(self, fun: Click | None, btn: int = 1, add: object = None) -> None:
        stage.bind(self.__body__.clicks, fun, btn, add)

    def onrelease(self, fun: Click | None, btn: int = 1, add: object = None) -> None:
        stage.bind(self.__body__.releases, fun, btn, add)

    def ondrag(self, fun: Click | None, btn: int = 1, add: object = None) -> None:
        stage.bind(self.__body__.drags, fun, btn, add)

    fd, lt, rt, seth, pos, getpen = forward, left, right, setheading, position, getturtle
    bk = backward = back
    setpos = setposition = goto
    pd = down = pendown
    pu = up = penup
    st, ht, width, turtlesize, settiltangle = showturtle, hideturtle, pensize, shapesize, tiltangle


class Turtle(RawTurtle):
    """A pen that is steered over the screen."""

    def __init__(
        self, shape: str | None = None, undobuffersize: int | None = None, visible: bool | None = None
    ) -> None:
        size = _settings["undobuffersize"] if undobuffersize is None else undobuffersize
        super().__init__(
            screen, shape or _settings["shape"], size, _settings["visible"] if visible is None else visible
        )


Pen, RawPen, _Screen = Turtle, RawTurtle, TurtleScreen


def Screen() -> TurtleScreen:
    """The window that turtles draw in."""
    return screen


def ScrolledCanvas(*_arguments: object, **_named: object) -> object:
    return screen.getcanvas()


def _of_the_turtle(name: str) -> Callable[..., Any]:
    def function(*arguments: object, **named: object) -> Any:
        if stage.default_turtle is None:
            stage.default_turtle = Turtle()
        return getattr(stage.default_turtle, name)(*arguments, **named)

    function.__name__ = function.__qualname__ = name
    return function


def _configure() -> None:
    """Reads `turtle.cfg`, if the program has one."""
    try:
        lines = _host.decode_source("turtle.cfg", _media.contents("turtle.cfg")).splitlines()
    except OSError:
        return
    import ast

    for name, _, value in (line.partition("=") for line in lines if "=" in line and not line.lstrip().startswith("#")):
        try:
            _settings[name.strip()] = ast.literal_eval(value.strip())
        except ValueError, SyntaxError:
            _settings[name.strip()] = value.strip()
    if _settings.keys() & {"width", "height"}:
        screen.setup(_settings.get("width", 0.5), _settings.get("height", 0.75))
    screen.screensize(_settings.get("canvwidth"), _settings.get("canvheight"))
    for name in ("mode", "colormode", "delay"):
        getattr(screen, name)(_settings.get(name))


_functions: dict[str, Any] = {name: getattr(screen, name) for name in vars(TurtleScreen) if name[0] != "_"}
_functions |= {name: _of_the_turtle(name) for name in vars(RawTurtle) if name[0] != "_" and name != "screen"}
_functions["done"] = screen.mainloop
globals().update(_functions)
__all__ = [
    "Pen",
    "RawPen",
    "RawTurtle",
    "Screen",
    "ScrolledCanvas",
    "Shape",
    "Terminator",
    "Turtle",
    "TurtleScreen",
    "Vec2D",
]
__all__ += _functions
_configure()
