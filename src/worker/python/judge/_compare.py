"""The one comparison of a result with the model's: by structure, forgiving rounding, telling True from 1."""

import _host
from _values import HEAP_TYPE, drain, family, fields, is_from_library

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    type Pairs = Iterable[tuple[Any, Any]]

ROUNDING = 1e-9
# What is left when ordinary numbers should have cancelled. Anything smaller was meant.
LEAST_RESIDUE, MOST_RESIDUE = 1e-18, 1e-13
COLLECTIONS = ("list", "tuple", "set", "dict", "deque", "values", "iterator")

# The types of the model's values that could not be looked into.
uncomparable: list[str] = []


def same(expected: Any, actual: Any) -> bool:
    return _host.identical(expected, actual) or Comparison().holds(expected, actual)


def same_in_any_order(expected: Any, actual: Any) -> bool:
    """Any collection will do for a list or a set, but a dictionary's values count."""
    if family(expected) == "dict" or not is_collection(expected):
        return same(expected, actual)
    return is_collection(actual) and Comparison().pair_off(members(expected), members(actual))


def is_collection(value: object) -> bool:
    return family(value) in COLLECTIONS or type(value) is range


def members(collection: Any) -> list[Any]:
    return drain(collection) if family(collection) == "iterator" else list(collection)


def close(expected: Any, actual: Any) -> bool:
    if expected == actual:
        return True
    if complex in (type(expected), type(actual)):
        return close(expected.real, actual.real) and close(expected.imag, actual.imag)
    if float not in (type(expected), type(actual)):
        return False
    if expected != expected or actual != actual:
        return bool(expected != expected and actual != actual)
    try:
        gap, larger = abs(expected - actual), max(abs(expected), abs(actual))
    except OverflowError:
        return False
    if expected == 0:
        return bool(gap <= ROUNDING)
    is_residue = abs(expected) >= LEAST_RESIDUE and larger <= MOST_RESIDUE
    return bool(is_residue or gap <= ROUNDING * larger < float("inf"))


class Comparison:
    def __init__(self) -> None:
        # A pair that is being compared counts as the same when it is met again, which ends a cycle.
        self.assumed: dict[tuple[int, int], object] = {}

    def holds(self, expected: Any, actual: Any) -> bool:
        known = len(self.assumed)
        pending = [(expected, actual)]
        while pending:
            pair = pending.pop()
            identities = id(pair[0]), id(pair[1])
            if identities in self.assumed:
                continue
            self.assumed[identities] = pair
            parts = self.parts(*pair)
            if parts is False:
                while len(self.assumed) > known:
                    self.assumed.popitem()
                return False
            if parts is not True:
                pending.extend(parts)
        return True

    def parts(self, expected: Any, actual: Any) -> bool | Pairs:
        """Whether two values are the same, or else the pairs that decide it."""
        kind = family(expected)
        if kind != family(actual):
            return False
        match kind:
            case "number":
                return close(expected, actual)
            case "atom":
                return type(expected) is type(actual) and expected == actual
            case "member":
                return type(expected).__name__ == type(actual).__name__ and label(expected) == label(actual)
            case "set":
                return self.pair_off(list(expected), list(actual))
            case "dict":
                return self.entries(expected, actual)
            case "code":
                return same_code(expected, actual)
            case "object":
                return self.objects(expected, actual)
        wanted = members(expected)
        try:
            given = members(actual)
        except Exception:
            return False
        return len(wanted) == len(given) and zip(wanted, given, strict=True)

    def entries(self, expected: dict[Any, Any], actual: dict[Any, Any]) -> bool | Pairs:
        if len(expected) != len(actual):
            return False
        if type(expected).__name__ == type(actual).__name__ == "OrderedDict":
            return zip(expected.items(), actual.items(), strict=True)
        if all(type(key) is str for key in (*expected, *actual)):
            return all(key in actual for key in expected) and [(expected[key], actual[key]) for key in expected]
        return self.pair_off(list(expected.items()), list(actual.items()))

    def objects(self, expected: Any, actual: Any) -> bool | Pairs:
        kind = type(expected)
        if kind.__name__ != type(actual).__name__:
            return False
        wanted, given = fields(expected), fields(actual)
        if is_from_library(expected) and kind is type(actual):
            has_equality = any("__eq__" in vars(base) for base in kind.__mro__[:-1])
            if has_equality and expected == actual:
                return True
            if has_equality and not wanted:
                return False
            if not wanted and not kind.__flags__ & HEAP_TYPE:
                uncomparable.append(kind.__name__)
        base: Any
        for base in (str, int, float, bytes):
            if isinstance(expected, base):
                return isinstance(actual, base) and base.__eq__(expected, actual) and [(wanted, given)]
        return [(wanted, given)]

    def pair_off(self, expected: list[Any], actual: list[Any]) -> bool:
        """Whether each item has a partner of its own, in any order."""
        if len(expected) != len(actual):
            return False
        # Plain data that is written alike is the same. Only the rest needs trying pair by pair.
        spare: dict[str, list[Any]] = {}
        for item in actual:
            spare.setdefault(repr(item) if _host.is_plain(item) else "", []).append(item)
        unmatched = []
        for item in expected:
            if _host.is_plain(item) and (twins := spare.get(repr(item))):
                twins.pop()
            else:
                unmatched.append(item)
        left = [item for twins in spare.values() for item in twins]
        for item in unmatched:
            partner = next((index for index, other in enumerate(left) if self.holds(item, other)), None)
            if partner is None:
                return False
            del left[partner]
        return True


def label(member: Any) -> str:
    """A combination of flags may have no name."""
    return str(member._name_ or member._value_)


def same_code(expected: Any, actual: Any) -> bool:
    if isinstance(expected, type):
        return isinstance(actual, type) and expected.__name__ == actual.__name__
    if expected is actual:
        return True
    if type(expected) is type(len):
        return bool(expected == actual)
    uncomparable.append(type(expected).__name__)
    return callable(actual)


def repeats(value: Any) -> int:
    """How many times a list, dictionary or set within a value is met again."""
    identities = _host.containers_in(value)
    return len(identities) - len(set(identities))
