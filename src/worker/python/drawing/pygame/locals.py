"""The constants, for `from pygame.locals import *`."""

from pygame.color import Color
from pygame.constants import VALUES
from pygame.rect import Rect

__all__ = ["Color", "Rect"]
__all__ += VALUES
globals().update(VALUES)
