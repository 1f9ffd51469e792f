"""The maths that a sketch can use without importing it, under Processing's names."""

import math
import random as _random
from math import acos, asin, atan, atan2, ceil, cos, degrees, exp, floor, log, radians, sin, sqrt, tan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

__all__ = [
    "HALF_PI",
    "PI",
    "QUARTER_PI",
    "TAU",
    "TWO_PI",
    "PVector",
    "acos",
    "asin",
    "atan",
    "atan2",
    "ceil",
    "constrain",
    "cos",
    "degrees",
    "dist",
    "exp",
    "floor",
    "lerp",
    "log",
    "mag",
    "map",
    "nf",
    "norm",
    "radians",
    "random",
    "randomGaussian",
    "randomSeed",
    "sin",
    "sq",
    "sqrt",
    "tan",
]

PI = math.pi
HALF_PI, QUARTER_PI, TWO_PI, TAU = PI / 2, PI / 4, PI * 2, PI * 2
_python_map = map


def random(first: float, second: float | None = None) -> float:
    low, high = (0, first) if second is None else (first, second)
    return low + _random.random() * (high - low)


def randomSeed(seed: int) -> None:
    _random.seed(seed)


def randomGaussian() -> float:
    return _random.gauss(0, 1)


def dist(x1: float, y1: float, x2: float, y2: float) -> float:
    return math.hypot(x2 - x1, y2 - y1)


def mag(x: float, y: float) -> float:
    return math.hypot(x, y)


def constrain(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


def sq(value: float) -> float:
    return value * value


def lerp(start: float, stop: float, amount: float) -> float:
    return start + (stop - start) * amount


def norm(value: float, start: float, stop: float) -> float:
    return (value - start) / (stop - start)


def nf(value: float, left: int = 0, right: int = 0) -> str:
    return f"{value:0{left + right + bool(right)}.{right}f}"


def map(*arguments: object) -> object:
    """Processing's `map` when given five numbers, and Python's otherwise."""
    numbers = [argument for argument in arguments if isinstance(argument, int | float)]
    if len(numbers) != 5:
        return _python_map(*arguments)  # type: ignore[call-overload]
    return lerp(numbers[3], numbers[4], norm(*numbers[:3]))


class PVector:
    """As in Processing, `a.add(b)` changes `a`, while `a + b` makes a new vector."""

    def __init__(self, x: float = 0, y: float = 0, z: float = 0) -> None:
        self.x, self.y, self.z = float(x), float(y), float(z)

    @staticmethod
    def fromAngle(angle: float) -> PVector:
        return PVector(cos(angle), sin(angle))

    @staticmethod
    def random2D() -> PVector:
        return PVector.fromAngle(random(TAU))

    def set(self, x: PVector | float, y: float = 0, z: float = 0) -> PVector:
        self.x, self.y, self.z = x if isinstance(x, PVector) else (x, y, z)
        return self

    def copy(self) -> PVector:
        return PVector(*self)

    get = copy

    def mag(self) -> float:
        return math.hypot(*self)

    def magSq(self) -> float:
        return self.dot(self)

    def heading(self) -> float:
        return atan2(self.y, self.x)

    def dist(self, other: PVector) -> float:
        return (self - other).mag()

    def dot(self, other: PVector) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def angleBetween(self, other: PVector) -> float:
        return acos(constrain(self.dot(other) / (self.mag() * other.mag() or 1), -1, 1))

    def normalize(self) -> PVector:
        return self.set(self / (self.mag() or 1))

    def setMag(self, length: float) -> PVector:
        return self.set(self.normalize() * length)

    def limit(self, longest: float) -> PVector:
        return self.setMag(longest) if self.mag() > longest else self

    def rotate(self, angle: float) -> PVector:
        return self.set(self.x * cos(angle) - self.y * sin(angle), self.x * sin(angle) + self.y * cos(angle), self.z)

    def lerp(self, other: PVector, amount: float) -> PVector:
        return self.set(self + (other - self) * amount)

    def __add__(self, other: PVector) -> PVector:
        return PVector(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: PVector) -> PVector:
        return PVector(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> PVector:
        return PVector(self.x * factor, self.y * factor, self.z * factor)

    __rmul__ = __mul__

    def __truediv__(self, divisor: float) -> PVector:
        return PVector(self.x / divisor, self.y / divisor, self.z / divisor)

    def __neg__(self) -> PVector:
        return self * -1

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PVector) and list(self) == list(other)

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.z))

    def __repr__(self) -> str:
        return f"[ {self.x}, {self.y}, {self.z} ]"


class _Arithmetic:
    """`a.add(b)` changes `a`; `PVector.add(a, b)` leaves both alone."""

    def __init__(self, operator: str) -> None:
        self.operation = getattr(PVector, operator)

    def __get__(self, vector: PVector | None, _class: type) -> object:
        def in_place(vector: PVector, *operands: float) -> PVector:
            return vector.set(self.operation(vector, PVector(*operands) if len(operands) > 1 else operands[0]))

        return self.operation if vector is None else in_place.__get__(vector)


for _name, _operator in {"add": "__add__", "sub": "__sub__", "mult": "__mul__", "div": "__truediv__"}.items():
    setattr(PVector, _name, _Arithmetic(_operator))
