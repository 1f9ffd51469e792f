"""The window, the time of day, and files."""

import builtins
import time

import _host
import _media

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

NAMES = """ARROW CROSS FX2D HAND JAVA2D MOVE P2D TEXT WAIT cursor day displayDensity displayHeight displayWidth frame hour
loadBytes loadStrings minute month noCursor pixelDensity saveStrings second surface this windowTitle xrange year"""

P2D, JAVA2D, FX2D = "P2D", "JAVA2D", "FX2D"
ARROW, CROSS, TEXT, WAIT, HAND, MOVE = 0, 1, 2, 3, 12, 13
displayWidth, displayHeight = 1280, 720
xrange = range
python_open = open


def windowTitle(*_settings: object) -> None:
    """The window and its pointer are Playtrace's, so this changes nothing."""


cursor = noCursor = pixelDensity = windowTitle


def displayDensity() -> int:
    return 1


class Window:
    def setTitle(self, *_settings: object) -> None:
        pass

    setResizable = setLocation = setAlwaysOnTop = setVisible = setIcon = setTitle

    def setSize(self, width: int, height: int) -> None:
        vars(builtins)["size"](width, height)


class Sketch:
    """`this` has all that the sketch is given."""

    def __getattr__(self, name: str) -> Any:
        if name not in vars(builtins):
            raise AttributeError(f"Playtrace's Processing has no this.{name}")
        return vars(builtins)[name]

    def getSurface(self) -> Window:
        return surface


surface = frame = Window()
this = Sketch()


def year() -> int:
    return time.localtime().tm_year


def month() -> int:
    return time.localtime().tm_mon


def day() -> int:
    return time.localtime().tm_mday


def hour() -> int:
    return time.localtime().tm_hour


def minute() -> int:
    return time.localtime().tm_min


def second() -> int:
    return time.localtime().tm_sec


def open_or_data(file: Any, *arguments: Any, **options: Any) -> Any:
    """A sketch's `open` also looks in `data`."""
    try:
        return python_open(file, *arguments, **options)
    except FileNotFoundError:
        import os

        if not os.path.isfile(f"data/{file}"):
            raise
    return python_open(f"data/{file}", *arguments, **options)


def loadBytes(name: str) -> bytes:
    try:
        return _media.contents("data/" + name)
    except FileNotFoundError:
        pass
    return _media.contents(name)


def loadStrings(name: str) -> list[str]:
    return _host.decode_source(name, loadBytes(name)).splitlines()


def saveStrings(name: str, lines: Iterable[object]) -> None:
    with open(name, "w") as file:
        file.writelines(f"{line}\n" for line in lines)
