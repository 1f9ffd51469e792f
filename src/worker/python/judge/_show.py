"""Writes values for a verdict, and puts them in a shape the window can draw."""

import _host
from _values import MOST_ITEMS, drained, family, fields, is_from_library

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONGEST_TEXT = 160
MOST_CELLS = 100
DEEPEST = 12
BRACKETS = {"list": "[]", "tuple": "()", "set": "{}", "dict": "{}"}


def show(value: object) -> str:
    try:
        text = written(value, (), LONGEST_TEXT)
    except Exception:
        text = f"<{type(value).__name__} object>"
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"


def written(value: Any, within: tuple[int, ...], room: int) -> str:
    """Like `repr`, but it shows all that is compared: an object's fields, and what an iterator gave."""
    kind, name = family(value), type(value).__name__
    if _host.is_plain(value) or kind in ("number", "atom", "code") or kind == "object" and is_from_library(value):
        return repr(value)
    if kind == "member":
        return f"{name}.{value._name_}"
    if id(value) in within or len(within) > DEEPEST or room < 0:
        return "…"
    if kind == "iterator" and id(value) not in drained:
        return f"<{name}>"
    inside = (*within, id(value))
    parts: list[str] = []
    for prefix, part in labelled_parts(value, kind):
        parts.append(prefix + written(part, inside, room))
        room -= len(parts[-1]) + 2
        if room < 0:
            break
    text = ", ".join(parts)
    if kind == "iterator":
        return f"<{name}: {text}{', …' * (len(drained[id(value)][1]) == MOST_ITEMS)}>"
    if kind == "object" or hasattr(value, "_fields"):
        return f"{name}({text})"
    brackets = BRACKETS.get(kind, "[]")
    text = brackets[0] + text + "," * (kind == "tuple" and len(value) == 1) + brackets[1]
    return text if name == kind and name != "deque" else f"{name}({text})"


def labelled_parts(value: Any, kind: str) -> list[tuple[str, Any]]:
    if kind == "object":
        return [(f"{name}=", part) for name, part in fields(value).items()]
    if kind == "dict":
        return [(f"{show(key)}: ", part) for key, part in list(value.items())[:MOST_CELLS]]
    if kind == "tuple" and hasattr(value, "_fields"):
        return [(f"{name}=", part) for name, part in zip(value._fields, value, strict=False)]
    return [("", part) for part in (drained[id(value)][1] if kind == "iterator" else value)]


def as_source(value: object) -> str:
    """Plain data as a student would write it: a grid gets a line for each row."""
    if type(value) is list and value and all(type(row) is list for row in value):
        return "[\n" + "".join(f"    {row!r},\n" for row in value) + "]"
    return repr(value)


def picture(value: Any) -> dict[str, object]:
    if type(value) is list and 0 < len(value) <= MOST_CELLS:
        if all(type(row) is list and 0 < len(row) <= MOST_CELLS for row in value):
            return {"Grid": [[show(cell) for cell in row] for row in value]}
        return {"Row": [show(item) for item in value]}
    return {"Single": show(value)}


def size(value: Any, depth: int = 0) -> float:
    """How much there is to take in, for choosing the smallest failing case."""
    if isinstance(value, dict):
        return size(list(value.items()), depth)
    if isinstance(value, list | tuple | set | frozenset) and depth < DEEPEST:
        return 1 + sum(size(item, depth + 1) for item in value)
    if isinstance(value, str):
        return 1 + len(value.strip())
    if isinstance(value, int | float):
        return 2 - 100 / (abs(value) + 100)
    return 1 if value is None else 2


def lines_of(text: str) -> list[str]:
    """Empty lines and spaces at the ends of lines cannot be seen, so they do not count."""
    return [line.rstrip() for line in text.splitlines() if line.strip()]
