"""`PVector`."""

import math
from math import acos, atan2, cos, sin

from _processing.maths import TAU, constrain, random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

NAMES = "PVector"


class PVector:
    """As in Processing, `a.add(b)` changes `a`, while `a + b` makes a new vector."""

    __shown__ = True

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

    def cross(self, other: PVector) -> PVector:
        (a, b, c), (d, e, f) = self, other
        return PVector(b * f - c * e, c * d - a * f, a * e - b * d)

    def array(self) -> list[float]:
        return list(self)

    def __iadd__(self, other: PVector) -> PVector:
        return self.set(self + other)

    def __isub__(self, other: PVector) -> PVector:
        return self.set(self - other)

    def __imul__(self, factor: float) -> PVector:
        return self.set(self * factor)

    def __itruediv__(self, divisor: float) -> PVector:
        return self.set(self / divisor)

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

    def __init__(self, operation: Callable[..., PVector], operands: int) -> None:
        self.operation, self.operands = operation, operands

    def __get__(self, vector: PVector | None, _class: type) -> object:
        def in_place(vector: PVector, *operands: Any) -> PVector:
            # The other vector may be given as its numbers.
            spelt = len(operands) - self.operands + 1
            other = PVector(*operands[:spelt]) if spelt > 1 else operands[0]
            return vector.set(self.operation(vector, other, *operands[spelt:]))

        return self.operation if vector is None else in_place.__get__(vector)


for _name, _operator in {"add": "__add__", "sub": "__sub__", "mult": "__mul__", "div": "__truediv__"}.items():
    setattr(PVector, _name, _Arithmetic(getattr(PVector, _operator), 1))
setattr(PVector, "lerp", _Arithmetic(lambda start, stop, amount: start + (stop - start) * amount, 2))
