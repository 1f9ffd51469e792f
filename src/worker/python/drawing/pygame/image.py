"""Pictures in files."""

import _host
import _media
from pygame._fields import always
from pygame.base import error
from pygame.surface import Surface, surface_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

get_extended = always(True)


def named_contents(file: Any) -> tuple[str, bytes]:
    """Of a path or an open file."""
    if hasattr(file, "read"):
        return "the file", file.read()
    try:
        return str(file), _media.contents(str(file))
    except FileNotFoundError:
        pass
    raise FileNotFoundError(2, "No such file or directory", str(file))


def load(file: Any, namehint: str = "") -> Surface:
    """Reads a PNG, GIF, JPEG or BMP picture."""
    name, contents = named_contents(file)
    try:
        sheet, width, height, is_opaque = _host.load_image(name, contents)
    except ValueError as fault:
        raise error(str(fault)) from None
    # A PNG says in this byte how it keeps its colours.
    png_form = contents[25] if contents.startswith(b"\x89PNG") else None
    surface = surface_of(sheet, (width, height), not is_opaque or png_form in (4, 6))
    surface._has_palette = not is_opaque and (contents.startswith(b"GIF") or png_form in (0, 2, 3))
    return surface


def save(surface: Surface, file: Any, namehint: str = "") -> None:
    """Writes a picture as a PNG, whatever its name ends in."""
    contents = _host.as_png(surface._pixels())
    if hasattr(file, "write"):
        file.write(contents)
    else:
        with open(file, "wb") as opened:
            opened.write(contents)
