"""Attributes that are checked when they are set."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Checked:
    """It has no `__get__`, so the value is read straight from the object's dictionary, where the pictures find it."""

    def __init__(self, name: str, check: Callable[[Any], object]) -> None:
        self.name, self.check = name, check

    def __set__(self, owner: object, value: object) -> None:
        owner.__dict__[self.name] = self.check(value)


def checked(name: str, check: Callable[[Any], object]) -> Any:
    return Checked(name, check)


def ignored(*_settings: object, **_named: object) -> None:
    """This is Playtrace's to decide, so it changes nothing."""


def always[T](answer: T) -> Callable[..., T]:
    return lambda *_settings, **_named: answer
