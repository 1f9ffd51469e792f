"""Compares values and transcripts, and puts them in a shape the window can draw."""

import math

import _host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SIMPLE = (str, int, float, bool, type(None), range, bytes)
COLLECTIONS = (list, tuple, set, frozenset, dict)
ROWS = (list, tuple)
LONGEST_TEXT = 160
MOST_CELLS = 100


def same(expected: Any, actual: Any) -> bool:
    """Equality that tells True from 1, forgives rounding, and trusts no `__eq__` of the answer's."""
    kind = type(expected)
    if kind in (int, float) and type(actual) in (int, float):
        return bool(
            expected == actual or float in (kind, type(actual)) and math.isclose(expected, actual, abs_tol=1e-9)
        )
    if kind in SIMPLE:
        return kind is type(actual) and bool(expected == actual)
    if isinstance(expected, ROWS):
        if not isinstance(actual, list if isinstance(expected, list) else tuple) or len(expected) != len(actual):
            return False
        return repr(expected) == repr(actual) or all(map(same, expected, actual))
    if isinstance(expected, dict):
        return (
            isinstance(actual, dict)
            and expected.keys() == actual.keys()
            and all(same(expected[key], actual[key]) for key in expected)
        )
    if isinstance(expected, set | frozenset):
        return isinstance(actual, set | frozenset) and expected == actual
    if kind.__name__ != type(actual).__name__:
        return False
    return same(vars(expected), vars(actual)) if hasattr(expected, "__dict__") else bool(expected == actual)


def same_in_any_order(expected: Any, actual: Any) -> bool:
    return isinstance(actual, COLLECTIONS) and sorted(map(repr, expected)) == sorted(map(repr, actual))


def shares_rows(value: Any) -> bool:
    lists = _host.lists_in(value)
    return len(set(lists)) < len(lists)


def size(value: Any) -> float:
    """How much there is to take in, for choosing the smallest failing case."""
    if isinstance(value, dict):
        return size(list(value.items()))
    if isinstance(value, COLLECTIONS):
        return 1 + sum(map(size, value))
    if isinstance(value, str):
        return 1 + len(value.strip())
    if isinstance(value, int | float):
        return 1 + abs(value) / (abs(value) + 100)
    return 1 if value is None else 2


def show(value: object) -> str:
    try:
        text = repr(value)
    except Exception:
        text = f"<{type(value).__name__} object>"
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"


def as_source(value: object) -> str:
    """A value as a student would write it: a grid gets a line for each row."""
    if type(value) is list and value and all(type(row) is list for row in value):
        return "[\n" + "".join(f"    {row!r},\n" for row in value) + "]"
    return repr(value)


def picture(value: Any) -> dict[str, object]:
    if type(value) is list and 0 < len(value) <= MOST_CELLS:
        if all(type(row) is list and 0 < len(row) <= MOST_CELLS for row in value):
            return {"Grid": [[show(cell) for cell in row] for row in value]}
        return {"Row": [show(item) for item in value]}
    return {"Single": show(value)}


def lines_of(text: str) -> list[str]:
    """Empty lines and spaces at the ends of lines cannot be seen, so they do not count."""
    return [line.rstrip() for line in text.splitlines() if line.strip()]


def first_difference(expected: list[str], actual: list[str]) -> str:
    for number, (wanted, printed) in enumerate(zip(expected, actual, strict=False), 1):
        if wanted != printed:
            clue = ""
            if wanted.split() == printed.split() or wanted.replace(" ", "") == printed.replace(" ", ""):
                clue = " Only the spaces differ."
            elif wanted.lower() == printed.lower():
                clue = " Only the capital letters differ."
            return f"Line {number} of the output should be `{show(wanted)}`, but yours is `{show(printed)}`.{clue}"
    if not actual:
        return f"Nothing was printed. The first line should be `{show(expected[0])}`."
    if len(actual) < len(expected):
        return f"Your output stops early. Line {len(actual) + 1} should be `{show(expected[len(actual)])}`."
    return f"Your output goes on too long. It should stop before `{show(actual[len(expected)])}`."
