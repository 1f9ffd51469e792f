"""`open()` for a program's own folder."""

import _io
import io
import os

import _disk
import _host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class File(io.RawIOBase):
    def __init__(self, name: str, mode: str) -> None:
        self.name = name
        self.mode = mode
        self._path = _disk.inside(name)
        first = self._first_contents()
        # Every file that is open on one path sees the same bytes.
        shared = _disk.written.get(self._path)
        self._data = bytearray() if shared is None else shared
        self._data[:] = first
        self._position = len(self._data) if "a" in mode else 0
        if self.writable():
            _disk.written[self._path] = self._data
            if shared is None or "w" in mode:
                self._note(0, first, is_added=False)

    def _note(self, at: int, piece: bytes, is_added: bool) -> None:
        # A file that was removed while it was open stays removed.
        if _disk.written.get(self._path) is self._data:
            shown = piece if is_added else self._data
            _host.note_write(self._path, at, piece, len(self._data), not is_added, shown.decode(errors="replace"))

    def _first_contents(self) -> bytes:
        if "r" in self.mode:
            return _disk.contents(self._path)
        if not self.name or not os.path.isdir(f"{_disk.ROOT}/{_disk.parent(self._path)}"):
            raise _disk.missing(self.name)
        if os.path.isdir(self.name):
            raise IsADirectoryError(21, "Is a directory", self.name)
        exists = "w" not in self.mode and os.path.exists(self.name)
        if exists and "x" in self.mode:
            raise FileExistsError(17, "File exists", self.name)
        return _disk.contents(self._path) if exists else b""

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
        self._data.extend(bytes(max(0, self._position - len(self._data))))
        self._data[self._position : self._position + len(piece)] = piece
        self._note(self._position, piece, appends)
        self._position += len(piece)
        return len(piece)

    def truncate(self, size: int | None = None) -> int:
        del self._data[self._position if size is None else size :]
        self._note(0, b"", is_added=False)
        return len(self._data)


class Writer(_io.BufferedWriter):
    """Writes through at once, so that a file left unclosed loses nothing."""

    def write(self, data: Any) -> int:
        count = super().write(data)
        self.flush()
        return count


class Updater(_io.BufferedRandom):
    """Likewise, for a file that is read as well."""

    def write(self, data: Any) -> int:
        count = super().write(data)
        self.flush()
        return count


# The files that `os.open` has opened. The console has the first three numbers.
descriptors: dict[int, File] = {}


def new_descriptor(name: str, flags: int) -> int:
    exists = os.path.exists(name)
    if flags & os.O_CREAT and (flags & os.O_EXCL or not exists):
        File(name, "x")
    if flags & os.O_TRUNC:
        File(name, "w")
    number = max(descriptors, default=2) + 1
    is_written = flags & (os.O_WRONLY | os.O_RDWR)
    descriptors[number] = File(name, "a+" if flags & os.O_APPEND else "r+" if is_written else "r")
    return number


def described(descriptor: int) -> File:
    if descriptor not in descriptors:
        raise OSError(9, "Bad file descriptor")
    return descriptors[descriptor]


def open(
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
    closefd: bool = True,
    opener: Callable[[Any, int], int] | None = None,
) -> Any:
    if not set(mode) <= set("rwaxbt+") or sum(letter in mode for letter in "rwax") != 1:
        raise ValueError(f"invalid mode: {mode!r}")
    if opener:
        file = opener(file, os.O_RDONLY if "r" in mode and "+" not in mode else os.O_RDWR | os.O_CREAT)
    raw = described(file) if isinstance(file, int) else File(os.fsdecode(file), mode)
    buffer: Any = (Updater if "+" in mode else _io.BufferedReader if "r" in mode else Writer)(raw)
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
