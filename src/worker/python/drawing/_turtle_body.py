"""One turtle's state, and what it puts on the canvas.

It is kept apart from the `Turtle`, so that a program can give that attributes of any name.
"""

import math

import _host
from _turtle_loop import loop
from _turtle_screen import Terminator, flat, picture, stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from _turtle_screen import Click, Polygon

    type Point = tuple[float, float]
    type Undoing = Callable[[], object]

FIRST_PEN: dict[str, Any] = {
    "shown": True,
    "pendown": True,
    "pencolor": "black",
    "fillcolor": "black",
    "pensize": 1,
    "speed": 3,
    "resizemode": "noresize",
    "stretchfactor": (1.0, 1.0),
    "shearfactor": 0.0,
    "outline": 1,
    "tilt": 0.0,
}
# These do not change how the turtle looks.
UNSEEN = {"pendown", "speed"}
ROUND: _host.Finish = ("round even-odd", None, None)
LONGEST_GLIDE = 2000
# In milliseconds. Tk takes about this long to draw.
LEAST_DELAY = 0.5
NOT_A_NUMBER = "must be real number, not str"


class Body:
    count = 0

    def __init__(self, turtle: Any, shape: str, undo_size: int | None) -> None:
        Body.count += 1
        self.number, self.turtle, self.shape = Body.count, turtle, shape
        self.full_circle, self.unit = 360.0, 1.0
        self.undo_size = undo_size
        self.undoings: list[Undoing] = []
        # While this is a list, what is done is undone in one go.
        self.group: list[Undoing] | None = None
        # Each mark's shape, with its corners as the program gave them.
        self.marks: dict[int, _host.Shape | None] = {}
        self.stamps: dict[Any, list[int]] = {}
        self.filling: tuple[int, list[Point]] | None = None
        self.poly: list[Point] | None = None
        self.is_making_poly = False
        self.clicks: dict[int, list[Click]] = {}
        self.releases: dict[int, list[Click]] = {}
        self.drags: dict[int, list[Click]] = {}
        self.bearing = (math.nan, math.nan, math.nan)
        self.set_mode(stage.mode)
        self.start_again()
        stage.bodies.append(self)

    def set_mode(self, mode: str) -> None:
        self.is_logo = mode == "logo"
        self.sense = -1 if self.is_logo else 1

    def start_again(self) -> None:
        self.position: Point = (0.0, 0.0)
        self.direction: Point = (0.0, 1.0) if self.is_logo else (1.0, 0.0)
        self.heading = self.angle_of(self.direction)
        self.pen = FIRST_PEN | {"resizemode": getattr(self, "pen", FIRST_PEN)["resizemode"]}
        self.transform = (1.0, 0.0, 0.0, 1.0)
        self.dress()
        self.stand()

    def angle_of(self, direction: Point) -> float:
        """In the program's units, and counted as its mode counts."""
        degrees = round(math.degrees(math.atan2(direction[1], direction[0])), 10) % 360.0
        return ((self.full_circle / 4 if self.is_logo else 0) + self.sense * (degrees / self.unit)) % self.full_circle

    def can_undo(self, undoing: Undoing) -> None:
        if self.group is not None:
            self.group.append(undoing)
        elif self.undo_size:
            self.undoings.append(undoing)
            if len(self.undoings) > self.undo_size:
                del self.undoings[0]

    def as_one(self, action: Callable[[], object]) -> None:
        outer, parts = self.group, list["Undoing"]()
        self.group = parts
        try:
            action()
        finally:
            self.group = outer
            self.can_undo(lambda: [undoing() for undoing in reversed(parts)])

    def undo(self) -> None:
        if self.undoings:
            # Undoing is not itself undone.
            self.group = []
            try:
                self.undoings.pop()()
            finally:
                self.group = None

    def pose(self, position: Point, direction: Point) -> tuple[float, ...]:
        across, up = direction[0], direction[1] * stage.scale[1] / stage.scale[0]
        length = math.hypot(across, up)
        return *stage.on_canvas(*position), across / length, -up / length

    def stand(self) -> None:
        """Shows where it is: on the canvas, and among the turtle's attributes."""
        if loop.is_closed:
            raise Terminator
        (x, y), (across, up), heading = self.position, self.direction, self.heading
        pose = self.pose(self.position, self.direction) if stage.mode == "world" else (x, -y, across, -up)
        (old_x, old_y, old_heading), self.bearing = self.bearing, (x, y, heading)
        _host.pose(self.number, pose, (x, y, heading))
        fields = self.turtle.__dict__
        if x != old_x and "__own_xcor__" not in fields:
            fields["xcor"] = (x * 100 + 0.5) // 1 / 100
        if y != old_y and "__own_ycor__" not in fields:
            fields["ycor"] = (y * 100 + 0.5) // 1 / 100
        if heading != old_heading and "__own_heading__" not in fields:
            fields["heading"] = (heading * 100 + 0.5) // 1 / 100

    def outline(self, corners: Polygon, is_compound: bool = False) -> Polygon:
        """A shape's corners at the turtle's size. The turtle's nose is up the y axis."""
        a, b, c, d = self.transform
        if self.pen["resizemode"] == "noresize" and not is_compound:
            return corners
        if self.pen["resizemode"] == "auto" and not is_compound:
            a, b, c, d = max(1, self.pen["pensize"] / 5), 0, 0, max(1, self.pen["pensize"] / 5)
        return tuple((a * x + b * y, c * x + d * y) for x, y in corners)

    def polygons(self) -> list[tuple[Polygon, str, str, float]]:
        """Each with its fill, its outline and the width of that. The turtle's nose is along the x axis."""
        shape, pen = stage.shapes[self.shape], self.pen
        width = {"noresize": 1, "auto": pen["pensize"], "user": pen["outline"]}[pen["resizemode"]]
        parts = (
            [(self.outline(shape._data), pen["fillcolor"], pen["pencolor"], width)] if shape._type == "polygon" else []
        )
        for corners, fill, edge in shape._data if shape._type == "compound" else ():
            parts.append((self.outline(corners, True), stage.colour([fill]), stage.colour([edge]), pen["outline"]))
        return [(tuple((y, x) for x, y in corners), fill, edge, width) for corners, fill, edge, width in parts]

    def look(self) -> list[_host.Shape]:
        shape = stage.shapes[self.shape]
        if shape._type == "image":
            return [picture(shape._data, 0, 0)] if shape._data else []
        return [
            ("polygon", flat(corners), None, (stage.ink(fill), stage.ink(edge), max(width, 1), None, ROUND))
            for corners, fill, edge, width in self.polygons()
        ]

    def dress(self) -> None:
        _host.dress(self.number, self.look() if self.pen["shown"] else [])

    def covers(self, x: float, y: float) -> bool:
        """Whether it is at a point of the canvas."""
        left, top, cos, sin = self.pose(self.position, self.direction)
        x, y, shape = x - left, y - top, stage.shapes[self.shape]
        if not self.pen["shown"] or not shape._data:
            return False
        if shape._type == "image":
            return bool(abs(x) <= shape._data[1] / 2 and abs(y) <= shape._data[2] / 2)
        x, y = x * cos + y * sin, y * cos - x * sin
        # A click may miss by a pixel.
        near = [(x + across, y + down) for across, down in ((0, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))]
        return any(is_inside(point, corners) for corners, *_ in self.polygons() for point in near)

    def set_pen(self, changes: dict[str, Any]) -> None:
        old = {name: self.pen[name] for name in changes}
        self.can_undo(lambda: self.set_pen(old))
        self.pen.update(changes)
        if changes.keys() & {"stretchfactor", "shearfactor", "tilt"}:
            (wide, long), shear = self.pen["stretchfactor"], self.pen["shearfactor"]
            sin, cos = math.sin(self.pen["tilt"]), math.cos(self.pen["tilt"])
            self.transform = (wide * cos, long * (shear * cos + sin), -wide * sin, long * (cos - shear * sin))
        if not changes.keys() <= UNSEEN and (self.pen["shown"] or "shown" in changes):
            self.dress()

    def draw(self, shape: _host.Shape | None) -> int:
        if loop.is_closed:
            raise Terminator
        mark = _host.mark(shape and on_canvas(shape))
        self.marks[mark] = shape
        return mark

    def erase(self, marks: list[int]) -> None:
        _host.erase([mark for mark in marks if self.marks.pop(mark, False) is not False])

    def clear(self) -> None:
        _host.erase(list(self.marks))
        self.marks, self.stamps, self.filling, self.undoings = {}, {}, None, []

    def remove(self) -> None:
        self.clear()
        _host.dress(self.number, [])

    def redraw(self) -> None:
        """The world's coordinates have changed. What was drawn until now can no longer be undone."""
        old, stamps, filling = self.marks, self.stamps, self.filling
        self.clear()
        new = {mark: self.draw(shape) for mark, shape in old.items()}
        self.stamps = {stamp: [new[mark] for mark in marks] for stamp, marks in stamps.items()}
        self.filling = filling and (new[filling[0]], filling[1])
        self.stand()

    def stamp(self) -> Any:
        _, _, cos, sin = self.pose(self.position, self.direction)
        marks = []
        for form, numbers, detail, (fill, edge, width, _, finish) in self.look():
            matrix = (1, 0, 0, 1, *self.position) if form == "image" else (cos, sin, -sin, cos, *self.position)
            marks.append(self.draw((form, numbers, detail, (fill, edge, width, matrix, finish))))
        marks = marks or [self.draw(None)]
        stamp = tuple(mark + 1 for mark in marks) if stage.shapes[self.shape]._type == "compound" else marks[0] + 1
        self.stamps[stamp] = marks
        self.can_undo(lambda: self.erase(self.stamps.pop(stamp, [])))
        return stamp

    def line(self, start: Point, end: Point) -> _host.Shape | None:
        pen = self.pen
        if not pen["pendown"]:
            return None
        return "line", start + end, None, (None, stage.ink(pen["pencolor"]), max(pen["pensize"], 1), None, None)

    def animate(self, hops: int, hop: Callable[[float], None]) -> bool:
        """Is seen on its way. True if that took frames, whose events are due once it has arrived."""
        stage.updates += 1
        if stage.updates % stage.tracing:
            return False
        is_framed, seconds = loop.is_in_game_loop(), max(stage.delay, LEAST_DELAY) / 1000
        hops = min(hops, LONGEST_GLIDE) if stage.tracing == 1 else 1
        for done in range(1, hops + 1):
            if not is_framed and not _host.is_watched():
                break
            hop(done / hops)
            (loop.frame if is_framed else _host.linger)(seconds)
        return is_framed

    def go(self, end: Point, is_drawn: bool = True) -> None:
        start, speed, is_framed = self.position, self.pen["speed"], False
        across, up = end[0] - start[0], end[1] - start[1]
        if stage.tracing and (loop.has_while or _host.is_watched()):

            def hop(share: float) -> None:
                here = (start[0] + across * share, start[1] + up * share)
                trail = self.line(start, here) if is_drawn else None
                _host.glide(self.number, self.pose(here, self.direction), trail and on_canvas(trail))

            length = math.hypot(across * stage.scale[0], up * stage.scale[1])
            is_framed = self.animate(1 + int(length / (3 * 1.1**speed * speed)) if speed else 1, hop)
        line = self.line(start, end) if is_drawn else None
        marks = [self.draw(line)] if line else []
        paths = [self.filling[1]] if self.filling and is_drawn else []
        paths += [self.poly] if self.poly and self.is_making_poly and is_drawn else []
        for path in paths:
            path.append(end)
        self.can_undo(lambda: self.go_back(start, marks, paths))
        self.position = end
        self.stand()
        if is_framed:
            loop.dispatch()

    def go_back(self, start: Point, marks: list[int], paths: list[list[Point]]) -> None:
        for path in paths:
            path.pop()
        self.erase(marks)
        self.go(start, is_drawn=False)

    def forward(self, distance: float) -> None:
        if isinstance(distance, str):
            raise TypeError(NOT_A_NUMBER)
        (x, y), (across, up) = self.position, self.direction
        self.go((x + across * distance, y + up * distance))

    def turn(self, angle: float) -> None:
        """Anticlockwise, in the program's units."""
        if isinstance(angle, str):
            raise TypeError(NOT_A_NUMBER)
        degrees, start, speed, is_framed = angle * self.unit, self.direction, self.pen["speed"], False
        if stage.tracing and (loop.has_while or _host.is_watched()):
            is_framed = self.animate(
                1 + int(abs(degrees) / (3 * speed)) if speed else 1,
                lambda share: _host.glide(self.number, self.pose(self.position, turned(start, degrees * share)), None),
            )
        self.can_undo(lambda: self.turn(-degrees / self.unit))
        self.direction = turned(start, degrees)
        self.heading = self.angle_of(self.direction)
        self.stand()
        if is_framed:
            loop.dispatch()

    def face(self, heading: float) -> None:
        half = self.full_circle / 2
        self.turn(((heading - self.heading) * self.sense + half) % self.full_circle - half)

    def arc(self, radius: float, extent: float, steps: int) -> None:
        turn = extent / steps
        side = 2 * radius * math.sin(math.radians(turn / 2) * self.unit)
        side, turn = (-side, -turn) if radius < 0 else (side, turn)
        tracing = stage.tracing
        # Only its sides take time, and at the fastest speed only the last of those.
        quiet = 0 if self.pen["speed"] == 0 else tracing
        try:
            for step in range(steps):
                stage.tracing = 0
                self.turn(turn if step else turn / 2)
                stage.tracing = tracing if step == steps - 1 else quiet
                self.forward(side)
            stage.tracing = 0
            self.turn(turn)
            self.turn(-turn / 2)
        finally:
            stage.tracing = tracing

    def begin_fill(self) -> None:
        self.filling = (self.filling[0] if self.filling else self.draw(None), [self.position])
        self.can_undo(lambda: setattr(self, "filling", None))

    def end_fill(self) -> None:
        filling, self.filling = self.filling, None
        if filling and len(filling[1]) > 2:
            mark, corners = filling
            shape: _host.Shape = (
                "polygon",
                flat(corners),
                None,
                (stage.ink(self.pen["fillcolor"]), None, 1, None, ROUND),
            )
            _host.place(mark, on_canvas(shape))
            self.marks[mark] = shape
            self.can_undo(lambda: self.erase([mark]))


def turned(direction: Point, degrees: float) -> Point:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return direction[0] * cos - direction[1] * sin, direction[1] * cos + direction[0] * sin


def on_canvas(shape: _host.Shape) -> _host.Shape:
    """A shape with a matrix keeps its size, and only its place follows the world's coordinates."""
    form, numbers, detail, pen = shape
    if matrix := pen[3]:
        return form, numbers, detail, (*pen[:3], (*matrix[:4], *stage.on_canvas(*matrix[4:])), pen[4])
    if len(numbers) == 4 and stage.mode != "world":
        return form, (numbers[0], -numbers[1], numbers[2], -numbers[3]), detail, pen
    return form, flat(map(stage.on_canvas, numbers[::2], numbers[1::2])), detail, pen


def is_inside(point: Point, corners: Polygon) -> bool:
    x, y = point
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    return sum((a > y) != (b > y) and x < p + (y - a) / (b - a) * (q - p) for (p, a), (q, b) in sides) % 2 == 1
