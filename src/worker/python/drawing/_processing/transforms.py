"""Moving, turning and stretching all that is drawn."""

import math

from _processing.state import Block, paper, style

NAMES = "applyMatrix pop popMatrix popStyle push pushMatrix pushStyle resetMatrix rotate scale shearX shearY translate"

IDENTITY = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)


def translate(x: float, y: float) -> None:
    a, b, c, d, e, f = paper.matrix or IDENTITY
    paper.matrix = (a, b, c, d, e + a * x + c * y, f + b * x + d * y)


def rotate(angle: float) -> None:
    a, b, c, d, e, f = paper.matrix or IDENTITY
    cos, sin = math.cos(angle), math.sin(angle)
    paper.matrix = (a * cos + c * sin, b * cos + d * sin, c * cos - a * sin, d * cos - b * sin, e, f)


def scale(x: float, y: float | None = None) -> None:
    a, b, c, d, e, f = paper.matrix or IDENTITY
    y = x if y is None else y
    paper.matrix = (a * x, b * x, c * y, d * y, e, f)


def applyMatrix(across: float, shear_x: float, x: float, shear_y: float, down: float, y: float) -> None:
    translate(x, y)
    a, b, c, d, e, f = paper.matrix or IDENTITY
    paper.matrix = (
        a * across + c * shear_y,
        b * across + d * shear_y,
        a * shear_x + c * down,
        b * shear_x + d * down,
        e,
        f,
    )


def shearX(angle: float) -> None:
    applyMatrix(1, math.tan(angle), 0, 0, 1, 0)


def shearY(angle: float) -> None:
    applyMatrix(1, 0, 0, math.tan(angle), 1, 0)


def resetMatrix() -> None:
    paper.matrix = None


def pushMatrix() -> Block:
    paper.matrices.append(paper.matrix)
    return Block(popMatrix)


def popMatrix() -> None:
    if not paper.matrices:
        raise RuntimeError("popMatrix() needs a pushMatrix() before it")
    paper.matrix = paper.matrices.pop()


def pushStyle() -> Block:
    paper.styles.append(dict(vars(style)))
    return Block(popStyle)


def popStyle() -> None:
    if not paper.styles:
        raise RuntimeError("popStyle() needs a pushStyle() before it")
    style.__dict__ = paper.styles.pop()


def push() -> Block:
    pushMatrix()
    pushStyle()
    return Block(pop)


def pop() -> None:
    popMatrix()
    popStyle()
