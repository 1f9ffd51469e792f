from dataclasses import dataclass


@dataclass
class Point:
    x: int
    y: int


def describe(thing):
    match thing:
        case Point(0, 0):
            return "origin"
        case Point(x, y=y) if x == y:
            return f"diagonal {x}"
        case {"type": kind, **rest}:
            return f"{kind} with {rest}"
        case int(n) | float(n):
            return f"number {n}"
        case None:
            return "nothing"


for thing in [Point(0, 0), Point(2, 2), Point(1, 2), {"type": "orc", "hp": 3}, 2.5, None]:
    print(describe(thing))
