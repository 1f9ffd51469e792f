"""A picture at a place."""

import math

from pgzero.loaders import images
from pgzero.rect import ZRect
from pgzero.screen import screen
from pygame.rect import CORNERS, Box
from pygame.surface import Surface
from pygame.transform import rotate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

SHARES = (
    {"left": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0},
    {"top": 0.0, "center": 0.5, "middle": 0.5, "bottom": 1.0},
)
POS_TOPLEFT = ANCHOR_CENTER = None


class Figure:
    """What an actor keeps out of sight."""

    def __init__(self, anchor: Any) -> None:
        self.box = ZRect(0, 0, 0, 0)
        self.anchor = anchor
        # Where the anchor is in the box.
        self.across = self.down = 0.0
        self.angle = 0.0
        self.picture = self.turned = Surface.__new__(Surface)


class Setter:
    """It has no `__get__`, so the value is read straight from the actor's dictionary, where the pictures find it."""

    def __init__(self, write: Callable[[Any, Any], None]) -> None:
        self.write = write

    def __set__(self, actor: Actor, value: object) -> None:
        self.write(actor, value)


def setter(write: Callable[[Any, Any], None]) -> Any:
    return Setter(write)


class X:
    def __set__(self, actor: Actor, x: float) -> None:
        fields = actor.__dict__
        figure = fields["__figure__"]
        figure.box.x = left = x - figure.across
        fields["x"] = left + figure.across


class Y:
    def __set__(self, actor: Actor, y: float) -> None:
        fields = actor.__dict__
        figure = fields["__figure__"]
        figure.box.y = top = y - figure.down
        fields["y"] = top + figure.down


def hidden(name: str) -> property:
    """Games, and helpers from books, reach into an actor by these names."""
    return property(
        lambda actor: getattr(actor.__figure__, name), lambda actor, new: setattr(actor.__figure__, name, new)
    )


class Actor:
    """A picture from the folder `images`, at a place. It has the attributes and methods of a `Rect` too."""

    __shown__ = True
    x: Any = X()
    y: Any = Y()
    _rect, _surf, _orig_surf, _angle = hidden("box"), hidden("turned"), hidden("picture"), hidden("angle")
    _anchor_value = hidden("anchor")

    def __init__(self, image: str, pos: Any = None, anchor: Any = None, **placing: Any) -> None:
        if unknown := placing.keys() - (CORNERS.keys() - {"size"}):
            raise TypeError(f"Unexpected keyword argument {unknown.pop()!r}")
        if len(placing) + (pos is not None) > 1:
            raise TypeError("An actor can be given only one of 'pos', 'topleft', 'center' and the like")
        self.__figure__ = Figure(anchor or ("center", "center"))
        self.__dict__.update(x=0.0, y=0.0)
        self.image = image
        self.__dict__["angle"] = 0.0
        for name, value in (placing or {"topleft": (0, 0)} if pos is None else {"pos": pos}).items():
            setattr(self, name, value)

    def _moved(self, axes: str = "xy") -> None:
        figure, fields = self.__figure__, self.__dict__
        for axis in axes:
            fields[axis] = figure.box.x + figure.across if axis == "x" else figure.box.y + figure.down

    def _calc_anchor(self) -> None:
        figure = self.__figure__
        size = figure.picture.get_size()
        try:
            parts = zip(figure.anchor, size, SHARES, strict=True)
            across, down = (side * shares[at] if isinstance(at, str) else float(at) for at, side, shares in parts)
        except KeyError as error:
            raise ValueError(f"{error} is not a valid anchor name") from None
        if figure.angle:
            cos, sin = math.cos(-math.radians(figure.angle)), math.sin(-math.radians(figure.angle))
            x, y = across - size[0] * 0.5, down - size[1] * 0.5
            across = (abs(size[0] * cos) + abs(size[1] * sin)) * 0.5 + (x * cos - y * sin)
            down = (abs(size[0] * sin) + abs(size[1] * cos)) * 0.5 + (x * sin + y * cos)
        figure.across, figure.down = across, down

    def _update_pos(self) -> None:
        """Its picture has changed, and its anchor stays where it is."""
        figure = self.__figure__
        x, y = figure.box.x + figure.across, figure.box.y + figure.down
        figure.box.w, figure.box.h = figure.turned.get_size()
        self._calc_anchor()
        figure.box.x, figure.box.y = x - figure.across, y - figure.down
        self._moved("x" * (figure.box.x + figure.across != x) + "y" * (figure.box.y + figure.down != y))

    def _set_image(self, name: str) -> None:
        self.__figure__.picture = self.__figure__.turned = images.load(name)
        self.__dict__["image"] = name
        self._update_pos()

    def _set_angle(self, angle: float) -> None:
        figure = self.__figure__
        figure.turned = rotate(figure.picture, angle)
        figure.angle = self.__dict__["angle"] = angle
        self._update_pos()

    def _set_anchor(self, anchor: Any) -> None:
        self.__figure__.anchor = anchor
        self._calc_anchor()
        self._moved()

    def _set_pos(self, pos: Any) -> None:
        x, y = pos
        X.__set__(vars(Actor)["x"], self, x)
        Y.__set__(vars(Actor)["y"], self, y)

    image, angle = setter(_set_image), setter(_set_angle)
    anchor = property(lambda actor: actor.__figure__.anchor, _set_anchor)
    pos = property(lambda actor: (actor.__dict__["x"], actor.__dict__["y"]), _set_pos)

    def __iter__(self) -> Iterator[float]:
        return iter(self.__figure__.box)

    def __box__(self) -> Box:
        return self.__figure__.box

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.__dict__['image']!r} pos={self.pos!r}>"

    def draw(self) -> None:
        """Draws the actor where it is."""
        figure = self.__figure__
        screen.surface._put(figure.turned, (int(figure.box.x), int(figure.box.y), *figure.turned._size))

    def _way_to(self, target: Any) -> tuple[float, float]:
        (x, y), (left, top) = target.pos if isinstance(target, Actor) else target, self.pos
        return x - left, top - y

    def angle_to(self, target: Any) -> float:
        """The direction of a point or an actor in degrees: 0 is right and 90 is up."""
        across, up = self._way_to(target)
        return math.degrees(math.atan2(up, across))

    def distance_to(self, target: Any) -> float:
        """How many pixels away a point or an actor is."""
        across, up = self._way_to(target)
        return math.sqrt(across * across + up * up)


def of_the_box(name: str) -> Any:
    """An attribute or a method of the actor's rectangle."""
    if callable(method := getattr(ZRect, name, None)):

        def call(actor: Actor, *given: object) -> object:
            result = method(actor.__figure__.box, *given)
            if result is None:
                actor._moved()
            return result

        return call

    axes = "x" if name in ("left", "right", "centerx") else "y" if name in ("top", "bottom", "centery") else "xy"

    def write(actor: Actor, value: object) -> None:
        setattr(actor.__figure__.box, name, value)
        actor._moved(axes)

    return property(lambda actor: getattr(actor.__figure__.box, name), write)


for _name in ("w", "h", *vars(Box)):
    if not _name.startswith("_") and _name != "update":
        setattr(Actor, _name, of_the_box(_name))
