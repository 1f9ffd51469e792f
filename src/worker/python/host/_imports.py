"""Finds the worker's own modules, then those in the program's folder, then the drawing libraries."""

import sys

import _disk
import _host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

# These are in the standard library, but need a network, processes or a desktop.
ABSENT = frozenset(
    "asyncio ctypes curses ftplib http multiprocessing select selectors smtplib socket "
    "sqlite3 ssl subprocess tkinter webbrowser".split()
)

ModuleSpec: Any = sys.modules["_frozen_importlib"].ModuleSpec


# Each is shown the text of every one of the program's files, before it runs.
readers: list[Callable[[str], None]] = []


def run_file(name: str, source: str, namespace: dict[str, Any]) -> None:
    for reader in readers:
        reader(source)
    _host.run_file(name, source, namespace)


class Finder:
    def __init__(self) -> None:
        self.listings: dict[str, list[str]] = {}

    def names_in(self, folder: str) -> list[str]:
        """Remembered for as long as the run has changed no file, since most imports look in vain."""
        if folder not in self.listings or _disk.written or _disk.folders:
            try:
                self.listings[folder] = _disk.listing(folder)
            except OSError:
                self.listings[folder] = []
        return self.listings[folder]

    def find_spec(self, name: str, path: Iterable[object] | None = None, _target: object = None) -> Any:
        if _host.is_own(name):
            return ModuleSpec(name, self)
        last = name.rpartition(".")[2]
        library = _host.library_file(name)
        is_standard = name in sys.stdlib_module_names or library is not None
        for folder in folders(sys.path if path is None else path, is_standard):
            stem = f"{folder}/{last}".removeprefix("/")
            inner = self.names_in(stem) if last + "/" in self.names_in(folder) else []
            if "__init__.py" in inner:
                return self.package(name, stem, stem + "/__init__.py")
            if last + ".py" in self.names_in(folder):
                return ModuleSpec(name, self, origin=stem + ".py")
            if not is_standard and any(entry.endswith((".py", "/")) for entry in inner):
                return self.package(name, stem, None)
        parent = sys.modules.get(name.rpartition(".")[0])
        if library and (parent is None or isinstance(parent.__loader__, LibraryLoader)):
            return ModuleSpec(name, LibraryLoader(), is_package=library.endswith("__init__.py"))
        if name in ABSENT:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        if name == "unittest.mock" and "asyncio" not in sys.modules:
            return ModuleSpec(name, MockLoader())
        return None

    def package(self, name: str, folder: str, origin: str | None) -> Any:
        spec = ModuleSpec(name, self, origin=origin, is_package=True)
        spec.submodule_search_locations.append(f"{_disk.ROOT}/{folder}")
        return spec

    def create_module(self, _spec: object) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        origin = module.__spec__.origin
        if origin is not None:
            module.__file__ = f"{_disk.ROOT}/{origin}"
            run_file(origin, _host.decode_source(origin, _disk.contents(origin)), vars(module))
        elif _host.is_own(module.__name__):
            _host.run_own(module.__name__, vars(module))


def folders(path: Iterable[object], is_standard: bool) -> list[str]:
    """The standard library counts as coming straight after the program's own folder."""
    found = []
    for entry in path:
        try:
            found += [_disk.inside(entry)] if isinstance(entry, str) else []
        except PermissionError:
            continue
        if is_standard and entry == _disk.ROOT:
            break
    return found


class LibraryLoader:
    def create_module(self, _spec: object) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        def lacks(name: str) -> Any:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r} in Playtrace")

        _host.run_own(module.__name__, vars(module))
        vars(module).setdefault("__getattr__", lacks)


class MockLoader:
    """`unittest.mock` imports `asyncio` for the sake of one marker, so it gets one that holds only that."""

    def create_module(self, _spec: object) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        from types import SimpleNamespace

        stand_in: Any = SimpleNamespace(coroutines=SimpleNamespace(_is_coroutine=object()))
        sys.modules["asyncio"] = stand_in
        try:
            exec(sys.modules["_imp"].get_frozen_object(module.__name__), vars(module))
        finally:
            del sys.modules["asyncio"]
