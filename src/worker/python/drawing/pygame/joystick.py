"""There are no joysticks."""

from pygame._fields import always, ignored
from pygame.base import error

init = quit = ignored
get_init, get_count = always(True), always(0)


def Joystick(id: int) -> None:
    raise error("Invalid joystick device number")
