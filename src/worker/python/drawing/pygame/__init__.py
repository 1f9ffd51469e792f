"""The parts of pygame that games from books and tutorials use, drawn on Playtrace's canvas."""

from pygame import color, constants, display, draw, event, font, image, joystick, key, mask, math, mixer, mouse
from pygame import rect, sprite, surface, time, transform, version
from pygame.base import error, get_init, init, quit
from pygame.color import Color
from pygame.mask import Mask
from pygame.math import Vector2
from pygame.pixelarray import PixelArray
from pygame.rect import Rect
from pygame.surface import Surface
from pygame.version import get_sdl_version, ver, vernum

__version__ = ver
__all__ = [
    "Color", "Mask", "PixelArray", "Rect", "Surface", "Vector2", "color", "constants", "display", "draw", "error", "event", "font",
    "get_init", "get_sdl_version", "image", "init", "joystick", "key", "mask", "math", "mixer", "mouse", "quit", "rect", "sprite",
    "surface", "time", "transform", "ver", "vernum", "version",
]  # fmt: skip
__all__ += constants.VALUES
globals().update(constants.VALUES)
