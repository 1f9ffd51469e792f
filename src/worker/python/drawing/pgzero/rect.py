"""Rectangles."""

from pygame.rect import Box, Rect

__all__ = ["RECT_CLASSES", "Rect", "ZRect"]


class ZRect(Box):
    """A rectangle whose numbers need not be whole."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__} (x: {self.x}, y: {self.y}, w: {self.w}, h: {self.h})>"


RECT_CLASSES = (Rect, ZRect)
