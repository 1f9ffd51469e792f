"""The keys and the mouse's buttons."""

from enum import IntEnum

from pygame.constants import VALUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _named(prefix: str) -> dict[str, int]:
    names = {name.removeprefix(prefix).upper(): value for name, value in VALUES.items() if name.startswith(prefix)}
    return {f"K_{name}" if name.isdigit() else name: value for name, value in names.items()}


_enum: Any = IntEnum
keys = _enum("keys", _named("K_"))
keymods = _enum("keymods", _named("KMOD_"))
mouse = _enum("mouse", "LEFT MIDDLE RIGHT WHEEL_UP WHEEL_DOWN")
