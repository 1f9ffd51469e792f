"""The canvas, as pygame's window."""

import _host
from _pygame_loop import loop
from pygame._fields import always, ignored
from pygame.base import error
from pygame.constants import VALUES
from pygame.surface import Surface, surface_of, whole_pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What a program that asks for the whole screen gets.
DESKTOP = (1280, 720)


class _Window:
    surface: Surface | None = None
    caption = "pygame window"


class Info:
    """The size of the window, or of the screen if there is none yet."""

    def __init__(self) -> None:
        self.current_w, self.current_h = get_window_size()
        self.bitsize, self.bytesize = 32, 4


def set_mode(size: Any = (0, 0), flags: int = 0, depth: int = 0, display: int = 0, vsync: int = 0) -> Surface:
    """Sets the size of the canvas, and gives the surface that is drawn on it."""
    if flags & VALUES["OPENGL"]:
        raise error("Playtrace has no OpenGL")
    width, height = whole_pair(size, "size must be two numbers")
    size = (width or DESKTOP[0], height or DESKTOP[1])
    sheet = _host.canvas(size[0], size[1], "pixels")
    surface = _Window.surface = _Window.surface or surface_of(sheet, size, False)
    surface._hold(sheet, size, False)
    surface._is_screen, surface._clip = True, None
    surface.fill("black")
    return surface


def get_surface() -> Surface | None:
    return _Window.surface


def get_window_size() -> tuple[int, int]:
    return _Window.surface.get_size() if _Window.surface else DESKTOP


def flip() -> None:
    """Shows what has been drawn, and ends the frame."""
    if not _Window.surface:
        raise error("Display mode not set")
    loop.flip()


def update(*_areas: object) -> None:
    """Shows what has been drawn, and ends the frame."""
    if not loop.is_over:
        flip()


def set_caption(title: str, icontitle: str | None = None) -> None:
    _Window.caption = title


def get_caption() -> tuple[str, str]:
    return _Window.caption, _Window.caption


def get_desktop_sizes() -> list[tuple[int, int]]:
    return [DESKTOP]


list_modes = always([DESKTOP])
init = quit = set_icon = toggle_fullscreen = iconify = set_allow_screensaver = ignored
get_init, get_active, mode_ok, get_driver, get_num_displays = (
    always(True),
    always(True),
    always(32),
    always("playtrace"),
    always(1),
)
