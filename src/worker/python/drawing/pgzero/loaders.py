"""Finds a game's pictures, sounds and fonts by name, in the folders beside it."""

import _disk
from pygame.font import Font
from pygame.image import load
from pygame.mixer import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

root = _disk.ROOT


def set_root(path: str) -> None:
    global root
    root = path.rpartition("/")[0] if path.endswith(".py") else path


class ResourceLoader:
    """Each file in a folder, as an attribute. It is read when it is first used."""

    def __init__(self, folder: str, kind: str, endings: str, read: Callable[..., Any]) -> None:
        self._folder, self._kind, self._endings, self._read = folder, kind, endings, read
        self._loaded: dict[object, Any] = {}

    def _listing(self, folder: str) -> list[str]:
        try:
            return _disk.listing(_disk.inside(f"{root or '.'}/{self._folder}/{folder}"))
        except OSError:
            return []

    def _find(self, name: str) -> str:
        """Capitals make no difference, as on Windows."""
        folder, _, last = name.replace("\\", "/").rpartition("/")
        files = self._listing(folder)
        for wanted in (*(f"{last}.{ending}" for ending in self._endings.split()), last):
            for file in [wanted] if wanted in files else [file for file in files if file.lower() == wanted.lower()]:
                return f"{root or '.'}/{self._folder}/{folder}/{file}"
        raise KeyError(f"No {self._kind} found like '{name}' in the folder '{self._folder}'")

    def load(self, name: str, *settings: object) -> Any:
        key = (name, *settings) if settings else name
        if key not in self._loaded:
            if not isinstance(name, str):
                raise TypeError(f"a {self._kind} is chosen by the name of its file, not by {type(name).__name__}")
            self._loaded[key] = self._read(self._find(name), *settings)
        return self._loaded[key]

    def unload(self, name: str) -> None:
        self._loaded.pop(name, None)

    def unload_all(self) -> None:
        self._loaded.clear()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if name not in self._loaded and name + "/" in self._listing(""):
            self._loaded[name] = ResourceLoader(f"{self._folder}/{name}", self._kind, self._endings, self._read)
        try:
            return self.load(name)
        except KeyError as error:
            raise AttributeError(*error.args) from None


images = ResourceLoader("images", "image", "png gif jpg jpeg bmp", lambda path: load(path).convert_alpha())
sounds = ResourceLoader("sounds", "sound", "wav ogg oga mp3 flac", Sound)
fonts = ResourceLoader("fonts", "font", "ttf otf", Font)
