"""The keyboard."""

from _pygame_loop import loop
from pygame._fields import always, ignored
from pygame.constants import VALUES
from pygame.event import State, modifiers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_SIDES = {"L": "left", "R": "right"}
_KEYS = 512


class ScancodeWrapper:
    """Which keys were down, by their constants."""

    def __init__(self, held: frozenset[int]) -> None:
        self._held = held

    def __getitem__(self, key: int) -> bool:
        return key in self._held

    def __len__(self) -> int:
        return _KEYS

    def __iter__(self) -> Iterator[bool]:
        places = {key % _KEYS for key in self._held}
        return (place in places for place in range(_KEYS))


def get_pressed() -> ScancodeWrapper:
    """Which keys are down: index it with a constant such as `K_LEFT`."""
    loop.go_on(1)
    return ScancodeWrapper(frozenset(State.keys))


def name(key: int, use_compat: bool = True) -> str:
    if ord(" ") < key < 127:
        return chr(key)
    own = next((name[2:] for name, value in VALUES.items() if value == key and name.startswith("K_") and key), "")
    is_sided = own[1:] in ("SHIFT", "CTRL", "ALT", "META")
    return (f"{_SIDES[own[0]]} {own[1:]}" if is_sided else own.replace("PAGE", "PAGE ")).lower()


def key_code(wanted: str) -> int:
    for constant, value in VALUES.items():
        if constant.startswith("K_") and name(value) == wanted.lower():
            return value
    raise ValueError("unknown key name")


def set_repeat(delay: int = 0, interval: int = 0) -> None:
    State.repeat = (delay / 1000, (interval or delay) / 1000)


def get_repeat() -> tuple[int, int]:
    return round(State.repeat[0] * 1000), round(State.repeat[1] * 1000)


get_mods, get_focused = modifiers, always(True)
set_mods = start_text_input = stop_text_input = set_text_input_rect = ignored
