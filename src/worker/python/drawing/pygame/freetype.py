"""Text that is cut close around its letters."""

from pygame import font
from pygame._fields import always, ignored
from pygame.rect import Rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pygame.surface import Surface

init = quit = ignored
get_init, get_default_font = always(True), always(font.DEFAULT)


class Font:
    """A typeface, whose size and colours may be chosen at each use."""

    fgcolor: Any = "black"
    bgcolor: Any = None
    strong = oblique = underline = origin = pad = False

    def __init__(self, file: Any = None, size: float = 0) -> None:
        self.size = size
        self._font = font.Font(file or font.DEFAULT, 1)

    def _sized(self, size: float) -> font.Font:
        self._font._size = max(int(size or self.size), 1)
        self._font.bold, self._font.italic, self._font.underline = self.strong, self.oblique, self.underline
        return self._font

    def render(self, text: str, fgcolor: Any = None, bgcolor: Any = None, *, size: float = 0) -> tuple[Surface, Rect]:
        sized, ink = self._sized(size), fgcolor or self.fgcolor
        whole = sized.render(text, True, ink)
        used = whole.get_rect() if self.pad else whole.get_bounding_rect()
        whole = sized.render(text, True, ink, bgcolor or self.bgcolor)
        return whole.subsurface(used).copy(), Rect(used.x, sized.get_ascent() - used.y, used.w, used.h)

    def render_to(self, surf: Surface, dest: Any, text: str, *colours: Any, **options: Any) -> Rect:
        letters, rect = self.render(text, *colours, **options)
        return surf.blit(letters, (dest[0] + rect.x, dest[1] - rect.y) if self.origin else dest)

    def get_rect(self, text: str, *, size: float = 0) -> Rect:
        return self.render(text, size=size)[1]

    def get_sized_height(self, size: float = 0) -> int:
        return self._sized(size).get_linesize()


def SysFont(name: Any, size: float, bold: bool = False, italic: bool = False) -> Font:
    return Font(font.match_font(name, bold, italic) if name else None, size)
