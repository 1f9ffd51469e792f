"""The maths that a sketch can use without importing it."""

import math
import random as _random

NAMES = """HALF_PI PI QUARTER_PI TAU TWO_PI constrain dist lerp mag map nf noise noiseDetail noiseSeed norm random
randomGaussian randomSeed sq"""
FROM_MATH = "acos asin atan atan2 ceil cos degrees exp floor log radians sin sqrt tan"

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


class Noise:
    """Random heights on a lattice, blended smoothly, at several scales."""

    heights: list[float] = []
    octaves, falloff = 4, 0.5


def noiseSeed(seed: int | None) -> None:
    chance = _random.Random(seed)
    Noise.heights = [chance.random() for _ in range(4096)]


def noiseDetail(octaves: int, falloff: float | None = None) -> None:
    Noise.octaves, Noise.falloff = octaves, falloff or Noise.falloff


def noise(x: float, y: float = 0, z: float = 0) -> float:
    if not Noise.heights:
        noiseSeed(None)
    heights, total, weight = Noise.heights, 0.0, 0.5
    x, y, z = abs(x), abs(y), abs(z)
    for _ in range(Noise.octaves):
        corner = int(x) + int(y) * 157 + int(z) * 1013
        across, down, deep = (
            0.5 - math.cos(x % 1 * PI) / 2,
            0.5 - math.cos(y % 1 * PI) / 2,
            0.5 - math.cos(z % 1 * PI) / 2,
        )
        for offset, share in ((0, 1 - deep), (1013, deep)):
            for at, part in ((corner + offset, share * (1 - down)), (corner + offset + 157, share * down)):
                if part:
                    left = heights[at & 4095]
                    total += weight * part * (left + (heights[at + 1 & 4095] - left) * across)
        x, y, z, weight = x * 2, y * 2, z * 2, weight * Noise.falloff
    return total
