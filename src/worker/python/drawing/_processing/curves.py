"""Béziers, and Catmull-Rom curves through points."""

import math

from _processing.shapes import beginShape, endShape
from _processing.state import paper, style

NAMES = """bezier bezierPoint bezierTangent bezierVertex curve curvePoint curveTangent curveTightness curveVertex
quadraticVertex"""

MOST_PIECES = 48


def bezierPoint(a: float, b: float, c: float, d: float, t: float) -> float:
    rest = 1 - t
    return a * rest**3 + 3 * b * rest * rest * t + 3 * c * rest * t * t + d * t**3


def bezierTangent(a: float, b: float, c: float, d: float, t: float) -> float:
    return 3 * ((b - a) * (1 - t) ** 2 + 2 * (c - b) * (1 - t) * t + (d - c) * t * t)


def as_bezier(a: float, b: float, c: float, d: float) -> tuple[float, float, float, float]:
    pull = (1 - style.tightness) / 6
    return b, b + (c - a) * pull, c - (d - b) * pull, c


def curvePoint(a: float, b: float, c: float, d: float, t: float) -> float:
    return bezierPoint(*as_bezier(a, b, c, d), t)


def curveTangent(a: float, b: float, c: float, d: float, t: float) -> float:
    return bezierTangent(*as_bezier(a, b, c, d), t)


def curveTightness(tightness: float) -> None:
    style.tightness = tightness


def last_vertex(caller: str) -> list[float]:
    if not paper.vertices:
        raise RuntimeError(f"{caller}() needs a vertex() before it")
    return paper.vertices[-2:]


def bezierVertex(x2: float, y2: float, x3: float, y3: float, x4: float, y4: float) -> None:
    x1, y1 = last_vertex("bezierVertex")
    length = math.hypot(x2 - x1, y2 - y1) + math.hypot(x3 - x2, y3 - y2) + math.hypot(x4 - x3, y4 - y3)
    pieces = min(8 + int(length / 12), MOST_PIECES)
    for piece in range(1, pieces + 1):
        paper.vertices += (bezierPoint(x1, x2, x3, x4, piece / pieces), bezierPoint(y1, y2, y3, y4, piece / pieces))


def quadraticVertex(cx: float, cy: float, x3: float, y3: float) -> None:
    x1, y1 = last_vertex("quadraticVertex")
    bezierVertex((x1 + 2 * cx) / 3, (y1 + 2 * cy) / 3, (x3 + 2 * cx) / 3, (y3 + 2 * cy) / 3, x3, y3)


def curveVertex(x: float, y: float) -> None:
    paper.guides.append((x, y))
    if len(paper.guides) >= 4:
        (x1, x2, x3, x4), (y1, y2, y3, y4) = (as_bezier(*axis) for axis in zip(*paper.guides[-4:], strict=True))
        paper.vertices += (x1, y1) if len(paper.guides) == 4 else ()
        bezierVertex(x2, y2, x3, y3, x4, y4)


def bezier(x1: float, y1: float, x2: float, y2: float, x3: float, y3: float, x4: float, y4: float) -> None:
    beginShape()
    paper.vertices += (x1, y1)
    bezierVertex(x2, y2, x3, y3, x4, y4)
    endShape()


def curve(x1: float, y1: float, x2: float, y2: float, x3: float, y3: float, x4: float, y4: float) -> None:
    beginShape()
    for x, y in ((x1, y1), (x2, y2), (x3, y3), (x4, y4)):
        curveVertex(x, y)
    endShape()
