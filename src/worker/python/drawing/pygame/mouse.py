"""The mouse."""

from _pygame_loop import loop
from pygame._fields import always, ignored
from pygame.event import State


class _Last:
    pointer = (0, 0)


def get_pos() -> tuple[int, int]:
    """Where the pointer is."""
    return State.pointer


def get_rel() -> tuple[int, int]:
    """How far the pointer has moved since this was last asked."""
    (left, top), _Last.pointer = _Last.pointer, State.pointer
    return State.pointer[0] - left, State.pointer[1] - top


def get_pressed(num_buttons: int = 3) -> tuple[bool, ...]:
    """Whether the left, middle and right buttons are down."""
    loop.go_on(1)
    return tuple(button in State.buttons for button in range(1, num_buttons + 1))


set_pos = set_cursor = ignored
set_visible = get_visible = get_focused = always(True)
