"""Shapes with straight sides, and circles."""

import math

from _processing.state import CENTER, Block, box, paper, patch, shape, style

NAMES = """BEVEL CHORD CLOSE LINES MITER OPEN PIE POINTS PROJECT QUADS QUAD_STRIP ROUND SQUARE TRIANGLES TRIANGLE_FAN
TRIANGLE_STRIP arc beginClosedShape beginShape circle ellipse ellipseMode endShape line noSmooth point quad rect rectMode
smooth square strokeCap strokeJoin strokeWeight triangle vertex"""

OPEN, CLOSE, CHORD, PIE = 1, 2, 2, 3
SQUARE, ROUND, PROJECT, MITER, BEVEL = 1, 2, 4, 8, 32
POINTS, LINES, TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN, QUADS, QUAD_STRIP = 3, 5, 9, 10, 11, 17, 18
# Which vertices make the first piece of each kind, and how far on the next piece begins.
PIECES = {
    POINTS: ((0,), 1),
    LINES: ((0, 1), 2),
    TRIANGLES: ((0, 1, 2), 3),
    TRIANGLE_STRIP: ((0, 1, 2), 1),
    TRIANGLE_FAN: ((0, 1, 2), 1),
    QUADS: ((0, 1, 2, 3), 4),
    QUAD_STRIP: ((0, 1, 3, 2), 2),
}


def strokeWeight(weight: float) -> None:
    style.weight = weight


def strokeCap(cap: int) -> None:
    style.cap = {SQUARE: "butt", PROJECT: "square"}.get(cap, "")
    style.finish = (f"{style.cap} {style.join}", None, None)


def strokeJoin(join: int) -> None:
    style.join = {ROUND: "round", BEVEL: "bevel"}.get(join, "")
    style.finish = (f"{style.cap} {style.join}", None, None)


def smooth(_level: int = 2) -> None:
    """Edges are always smooth."""


noSmooth = smooth


def rectMode(mode: int) -> None:
    style.rect_mode = mode


def ellipseMode(mode: int) -> None:
    style.ellipse_mode = mode


def rect(x: float, y: float, width: float, height: float, radius: float = 0, *other_radii: float) -> None:
    shape("rectangle", (*box(style.rect_mode, x, y, width, height), radius, *other_radii))


def square(x: float, y: float, side: float) -> None:
    rect(x, y, side, side)


def ellipse(x: float, y: float, width: float, height: float) -> None:
    shape("ellipse", box(style.ellipse_mode, x, y, width, height))


def circle(x: float, y: float, diameter: float) -> None:
    ellipse(x, y, diameter, diameter)


def line(x1: float, y1: float, x2: float, y2: float) -> None:
    shape("line", (x1, y1, x2, y2))


def point(x: float, y: float) -> None:
    patch("ellipse", box(CENTER, x, y, style.weight, style.weight), style.stroke)


def triangle(x1: float, y1: float, x2: float, y2: float, x3: float, y3: float) -> None:
    shape("polygon", (x1, y1, x2, y2, x3, y3))


def quad(x1: float, y1: float, x2: float, y2: float, x3: float, y3: float, x4: float, y4: float) -> None:
    shape("polygon", (x1, y1, x2, y2, x3, y3, x4, y4))


def outline(filled: tuple[float, ...], edge: tuple[float, ...]) -> None:
    """A filled shape whose stroke need not go all the way round."""
    patch("polygon", filled, style.fill)
    shape("line", edge)


def arc(x: float, y: float, width: float, height: float, start: float, stop: float, mode: int = 0) -> None:
    left, top, width, height = box(style.ellipse_mode, x, y, width, height)
    centre = (left + width / 2, top + height / 2)
    curve: tuple[float, ...] = ()
    for step in range(33):
        angle = start + (stop - start) * step / 32
        curve += (centre[0] + math.cos(angle) * width / 2, centre[1] + math.sin(angle) * height / 2)
    filled = curve if mode in (OPEN, CHORD) else centre + curve
    outline(filled, filled + filled[:2] if mode in (CHORD, PIE) else curve)


def beginShape(kind: int = 0) -> Block:
    paper.vertices, paper.guides, paper.kind = [], [], kind
    return Block(endShape)


def beginClosedShape(kind: int = 0) -> Block:
    beginShape(kind)
    return Block(lambda: endShape(CLOSE))


def vertex(x: float, y: float) -> None:
    paper.vertices += (x, y)


def endShape(mode: int = OPEN) -> None:
    corners = tuple(paper.vertices)
    if paper.kind not in PIECES:
        outline(corners, corners + corners[:2] if mode == CLOSE else corners)
        return
    order, stride = PIECES[paper.kind]
    for first in range(0, len(corners) // 2 - len(order) + 1, stride):
        chosen = [0 if paper.kind == TRIANGLE_FAN and not offset else first + offset for offset in order]
        numbers = tuple(number for index in chosen for number in corners[index * 2 : index * 2 + 2])
        if paper.kind == POINTS:
            point(*numbers)
        else:
            shape("line" if paper.kind == LINES else "polygon", numbers)
