"""Looks into any value without trusting its own `__eq__`."""

import _collections  # type: ignore[import-not-found]
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

ATOMS = (str, bytes, bytearray, range, type(None), bool, type(...))
NUMBERS = (int, float, complex)
SETS: tuple[type, ...] = (set, frozenset, type({}.keys()), type({}.items()))
FAMILIES: list[tuple[str, Any]] = [
    ("list", list),
    ("tuple", tuple),
    ("dict", dict),
    ("set", SETS),
    ("deque", _collections.deque),
    ("values", type({}.values())),
]
CODE = (type, type(sys), type(len), type(lambda: 0))
# An iterator may be endless, so only this many of its items are taken.
MOST_ITEMS = 1000
# Set for a class that is defined in Python.
HEAP_TYPE = 1 << 9

# What each iterator of the current case gave, by its identity. It is kept, so that the identity stays its own.
drained: dict[int, tuple[object, list[Any]]] = {}


def family(value: Any) -> str:
    """Values of different families are never the same."""
    kind = type(value)
    if kind in NUMBERS:
        return "number"
    if kind in ATOMS:
        return "atom"
    if is_member(value):
        return "member"
    for name, classes in FAMILIES:
        if isinstance(value, classes):
            return name
    if hasattr(kind, "__next__"):
        return "iterator"
    return "code" if isinstance(value, CODE) or callable(value) and not kind.__flags__ & HEAP_TYPE else "object"


def is_member(value: object) -> bool:
    """Of an enum. That module is slow to import, and most checks never need it."""
    return any(base.__name__ == "Enum" and base.__module__ == "enum" for base in type(value).__mro__)


def drain(iterator: Iterator[Any]) -> list[Any]:
    """An iterator's items, however often they are asked for. An error in it is raised the first time."""
    if id(iterator) not in drained:
        items: list[Any] = []
        drained[id(iterator)] = iterator, items
        while len(items) < MOST_ITEMS and (item := next(iterator, drained)) is not drained:
            items.append(item)
    return drained[id(iterator)][1]


def fields(value: object) -> dict[str, Any]:
    """An object's attributes, those in `__slots__` included."""
    found = dict(getattr(value, "__dict__", {}))
    for kind in type(value).__mro__:
        if "__slots__" in vars(kind):
            slots = [name for name, member in vars(kind).items() if type(member).__name__ == "member_descriptor"]
            found.update({name: getattr(value, name) for name in slots if hasattr(value, name)})
    if isinstance(value, BaseException):
        found["args"] = value.args
    return found


def is_from_library(value: object) -> bool:
    """Whether its class comes with Python, so that its own `==` and `repr` can be believed."""
    return type(value).__module__.partition(".")[0] in sys.stdlib_module_names
