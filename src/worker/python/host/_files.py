"""`open()` for a program's own folder. What it writes stays in the run and never reaches the disk."""

import _io
import io
import os

import _host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What this run has written, by path; None for a file it has removed.
written: dict[str, bytearray | None] = {}
made_folders: set[str] = set()


def normal(path: Any) -> str:
    name: str = os.fsdecode(path).replace("\\", "/")
    name = os.path.normpath(name).removeprefix(os.getcwd() + "/")
    if name.startswith(("/", "../")) and name != os.getcwd() or name == ".." or name[1:2] == ":":
        raise PermissionError(13, "A program can only open files in its own folder", os.fsdecode(path))
    return "" if name in (".", os.getcwd()) else name


def contents(name: str) -> bytes:
    if name not in written:
        return _host.read_file(name)
    data = written[name]
    if data is None:
        raise FileNotFoundError(2, "No such file or directory", name)
    return bytes(data)


def listing(folder: str) -> list[str]:
    """The names in a folder; those of folders end in a slash."""
    names = set() if folder in made_folders else set(_host.list_folder(folder))
    names.update(os.path.basename(made) + "/" for made in made_folders if os.path.dirname(made) == folder)
    for path, data in written.items():
        if os.path.dirname(path) == folder:
            (names.discard if data is None else names.add)(os.path.basename(path))
    return sorted(names)


class File(io.RawIOBase):
    def __init__(self, name: str, mode: str) -> None:
        self.name = name
        self.mode = mode
        self._path = normal(name)
        self._data = bytearray(self._first_contents())
        self._position = len(self._data) if "a" in mode else 0
        if self.writable():
            written[self._path] = self._data
            _host.note_write(self._path, True, self._data.decode(errors="replace"))

    def _first_contents(self) -> bytes:
        if "r" in self.mode:
            return contents(self._path)
        if not os.path.isdir(os.path.dirname(self._path) or "."):
            raise FileNotFoundError(2, "No such file or directory", self.name)
        exists = "w" not in self.mode and os.path.exists(self._path)
        if exists and "x" in self.mode:
            raise FileExistsError(17, "File exists", self.name)
        return contents(self._path) if exists else b""

    def readable(self) -> bool:
        return "r" in self.mode or "+" in self.mode

    def writable(self) -> bool:
        return "r" not in self.mode or "+" in self.mode

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        self._position = offset + (0, self._position, len(self._data))[whence]
        return self._position

    def readinto(self, buffer: Any) -> int:
        piece = self._data[self._position : self._position + len(buffer)]
        buffer[: len(piece)] = piece
        self._position += len(piece)
        return len(piece)

    def write(self, data: Any) -> int:
        piece = bytes(data)
        if "a" in self.mode:
            self._position = len(self._data)
        appends = self._position == len(self._data)
        self._data[self._position : self._position + len(piece)] = piece
        self._position += len(piece)
        _host.note_write(self._path, not appends, (piece if appends else self._data).decode(errors="replace"))
        return len(piece)

    def truncate(self, size: int | None = None) -> int:
        del self._data[self._position if size is None else size :]
        _host.note_write(self._path, True, self._data.decode(errors="replace"))
        return len(self._data)


class Writer(_io.BufferedWriter):
    """Writes through at once, so that a file left unclosed loses nothing."""

    def write(self, data: Any) -> int:
        count = super().write(data)
        self.flush()
        return count


def open(
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
) -> Any:
    if not set(mode) <= set("rwaxbt+") or sum(letter in mode for letter in "rwax") != 1:
        raise ValueError(f"invalid mode: {mode!r}")
    raw = File(os.fsdecode(file), mode)
    buffer: Any = (_io.BufferedRandom if "+" in mode else Writer if raw.writable() else _io.BufferedReader)(raw)
    if "b" in mode:
        return buffer
    if encoding in (None, "locale"):
        # Notepad and Excel put a byte-order mark first; a beginner cannot see it.
        encoding = (
            "utf-16"
            if bytes(raw._data[:2]) in (b"\xff\xfe", b"\xfe\xff")
            else "utf-8"
            if raw.writable()
            else "utf-8-sig"
        )
    text: Any = _io.TextIOWrapper(
        buffer,
        encoding,
        errors,
        newline or ("\n" if newline is None and not raw.readable() else newline),
        write_through=True,
    )
    text.mode = mode
    return text
