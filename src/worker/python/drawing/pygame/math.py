"""Vectors in two dimensions."""

import math

from pygame._fields import checked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

EPSILON = 1e-6


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))


def lerp(a: float, b: float, weight: float) -> float:
    return a * (1 - weight) + b * weight


def parts(given: Any) -> tuple[float, float]:
    if isinstance(given, Vector2):
        return given.x, given.y
    try:
        x, y = given
    except TypeError, ValueError:
        raise TypeError(f"expected a vector or two numbers, not {given!r}") from None
    return x, y


def vector(x: float, y: float) -> Vector2:
    new = object.__new__(Vector2)
    new.__dict__.update(x=x, y=y)
    return new


class Vector2:
    """An x and a y, which can be added, scaled and rotated."""

    __shown__ = True
    __hash__: Any = None
    x, y = checked("x", float), checked("y", float)

    def __init__(self, x: Any = 0, y: Any = None) -> None:
        Vector2.update(self, x, y)

    def update(self, x: Any = 0, y: Any = None) -> None:
        self.x, self.y = (x, y) if y is not None else (x, x) if isinstance(x, int | float) else parts(x)

    def _become(self, other: Vector2) -> Vector2:
        self.x, self.y = other.x, other.y
        return self

    xy = property(lambda own: own.copy(), update)
    yx = property(lambda own: vector(own.y, own.x))

    def copy(self) -> Vector2:
        return vector(self.x, self.y)

    __copy__ = __pos__ = copy

    def __str__(self) -> str:
        return f"[{self.x:g}, {self.y:g}]"

    def __repr__(self) -> str:
        return f"<Vector2({self.x:g}, {self.y:g})>"

    def __len__(self) -> int:
        return 2

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __getitem__(self, index: Any) -> Any:
        return [self.x, self.y][index]

    def __setitem__(self, index: Any, value: Any) -> None:
        numbers = [self.x, self.y]
        numbers[index] = value
        self.x, self.y = numbers

    def __bool__(self) -> bool:
        return bool(self.x or self.y)

    def __eq__(self, other: object) -> bool:
        try:
            x, y = parts(other)
            return bool(abs(self.x - x) < EPSILON and abs(self.y - y) < EPSILON)
        except TypeError:
            return False

    def __add__(self, other: Any) -> Vector2:
        x, y = parts(other)
        return vector(self.x + x, self.y + y)

    def __sub__(self, other: Any) -> Vector2:
        x, y = parts(other)
        return vector(self.x - x, self.y - y)

    def __rsub__(self, other: Any) -> Vector2:
        x, y = parts(other)
        return vector(x - self.x, y - self.y)

    def __mul__(self, other: Any) -> Any:
        return vector(self.x * other, self.y * other) if isinstance(other, int | float) else self.dot(other)

    def __truediv__(self, divisor: float) -> Vector2:
        return vector(self.x * (1 / divisor), self.y * (1 / divisor))

    def __floordiv__(self, divisor: float) -> Vector2:
        return vector(self.x // divisor, self.y // divisor)

    def __neg__(self) -> Vector2:
        return vector(-self.x, -self.y)

    def __round__(self, digits: int = 0) -> Vector2:
        return vector(round(self.x, digits), round(self.y, digits))

    __radd__, __rmul__ = __add__, __mul__

    def dot(self, other: Any) -> float:
        x, y = parts(other)
        return float(self.x * x + self.y * y)

    def cross(self, other: Any) -> float:
        x, y = parts(other)
        return float(self.x * y - self.y * x)

    def length_squared(self) -> float:
        return float(self.x * self.x + self.y * self.y)

    def length(self) -> float:
        return math.sqrt(self.x * self.x + self.y * self.y)

    magnitude, magnitude_squared = length, length_squared

    def normalize(self) -> Vector2:
        if not (length := self.length()):
            raise ValueError("Can't normalize Vector of length Zero")
        return vector(self.x / length, self.y / length)

    def is_normalized(self) -> bool:
        return abs(self.length_squared() - 1) < EPSILON

    def scale_to_length(self, length: float) -> None:
        if self.length() < EPSILON:
            raise ValueError("Cannot scale a vector with zero length")
        self._become(self * (length / self.length()))

    def clamp_magnitude(self, *limits: float) -> Vector2:
        new = self.copy()
        new.scale_to_length(clamp(self.length(), *(0, *limits)[-2:]))
        return new

    def distance_to(self, other: Any) -> float:
        return math.sqrt(self.distance_squared_to(other))

    def distance_squared_to(self, other: Any) -> float:
        return self.__sub__(other).length_squared()

    def move_towards(self, target: Any, distance: float) -> Vector2:
        way = -(self - target)
        return Vector2(target) if way.length() <= distance or not way else self + way * (distance / way.length())

    def lerp(self, other: Any, weight: float) -> Vector2:
        if not 0 <= weight <= 1:
            raise ValueError("Argument 2 must be in range [0, 1]")
        x, y = parts(other)
        return vector(lerp(self.x, x, weight), lerp(self.y, y, weight))

    def reflect(self, normal: Any) -> Vector2:
        unit = Vector2(normal).normalize()
        return self.__sub__(unit * (2 * self.dot(unit)))

    def project(self, other: Any) -> Any:
        return Vector2(other) * (self.dot(other) / Vector2(other).length_squared())

    def rotate_rad(self, angle: float) -> Vector2:
        angle %= math.tau
        quarters = round(angle / (math.pi / 2))
        if abs(angle - quarters * math.pi / 2) < EPSILON:
            x, y = self.x, self.y
            return vector(*((x, y), (-y, x), (-x, -y), (y, -x))[quarters % 4])
        cos, sin = math.cos(angle), math.sin(angle)
        return vector(cos * self.x - sin * self.y, sin * self.x + cos * self.y)

    def rotate(self, angle: float) -> Vector2:
        return self.rotate_rad(angle * math.pi / 180)

    def angle_to(self, other: Any) -> float:
        x, y = parts(other)
        return (math.atan2(y, x) - math.atan2(self.y, self.x)) * 180 / math.pi

    def as_polar(self) -> tuple[float, float]:
        return self.length(), math.atan2(self.y, self.x) * 180 / math.pi

    def from_polar(self: Any, polar: Any = None) -> Vector2 | None:
        """It changes a vector; called on the class, it makes one."""
        length, angle = self if polar is None else polar
        new = vector(length * math.cos(angle * math.pi / 180), length * math.sin(angle * math.pi / 180))
        if polar is None:
            return new
        self._become(new)
        return None

    def elementwise(self) -> Elementwise:
        return Elementwise(self)


class Elementwise:
    """A vector whose arithmetic is done on x and on y apart."""

    def __init__(self, own: Vector2) -> None:
        self.own = own

    def __abs__(self) -> Vector2:
        return vector(abs(self.own.x), abs(self.own.y))


def apart(operator: str) -> Callable[[Elementwise, Any], Vector2]:
    def operation(own: Elementwise, other: Any) -> Vector2:
        given = Vector2(other.own if isinstance(other, Elementwise) else other)
        return vector(getattr(own.own.x, operator)(given.x), getattr(own.own.y, operator)(given.y))

    return operation


def in_place(method: Callable[..., Vector2], gives_itself: bool) -> Callable[..., Vector2 | None]:
    def operation(own: Vector2, *given: object) -> Vector2 | None:
        own._become(method(own, *given))
        return own if gives_itself else None

    return operation


for _name in ("add", "sub", "mul", "truediv", "floordiv"):
    setattr(Vector2, f"__i{_name}__", in_place(getattr(Vector2, f"__{_name}__"), True))
for _name in ("normalize", "clamp_magnitude", "move_towards", "reflect", "rotate", "rotate_rad"):
    setattr(Vector2, f"{_name}_ip", in_place(getattr(Vector2, _name), False))
for _name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow"):
    setattr(Elementwise, f"__{_name}__", apart(f"__{_name}__"))
    setattr(Elementwise, f"__r{_name}__", apart(f"__r{_name}__"))
