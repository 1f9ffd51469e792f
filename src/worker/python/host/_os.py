"""The `os` module of a program, whose whole world is its own folder."""

import abc
import sys

import _disk
import _host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, NoReturn

name = "posix"
sep, altsep, extsep, pathsep, linesep = "/", None, ".", ":", "\n"
curdir, pardir, devnull = ".", "..", "/dev/null"
SEEK_SET, SEEK_CUR, SEEK_END = 0, 1, 2
O_RDONLY, O_WRONLY, O_RDWR, O_CREAT, O_EXCL, O_TRUNC, O_APPEND = 0, 1, 2, 64, 128, 512, 1024
F_OK, X_OK, W_OK, R_OK = 0, 1, 2, 4
error = OSError
environ: dict[str, str] = {}
getenv = environ.get
supports_dir_fd: set[object] = set()
supports_effective_ids = supports_fd = supports_follow_symlinks = supports_dir_fd

FOLDER_MODE, FILE_MODE = 0o040755, 0o100644


class PathLike(abc.ABC):
    @abc.abstractmethod
    def __fspath__(self) -> str: ...

    @classmethod
    def __subclasshook__(cls, subclass: type) -> bool:
        return hasattr(subclass, "__fspath__")

    def __class_getitem__(cls, _item: object) -> type:
        return cls


class terminal_size(tuple[int, int]):
    columns, lines = 80, 24


class stat_result:
    st_dev = st_nlink = 1
    st_mtime = st_atime = st_ctime = st_mtime_ns = st_atime_ns = st_ctime_ns = st_uid = st_gid = 0

    def __init__(self, inside: str) -> None:
        size = _disk.size(inside)
        self.st_mode = FOLDER_MODE if size is None else FILE_MODE
        self.st_size = size or 0
        # This is how `shutil` tells whether two paths are one file.
        self.st_ino = abs(hash(inside))


class DirEntry:
    def __init__(self, folder: str, entry: str) -> None:
        self.name = entry.removesuffix("/")
        self.path = path.join(folder, self.name)
        self._is_folder = entry.endswith("/")

    def is_dir(self, **_options: object) -> bool:
        return self._is_folder

    def is_file(self, **_options: object) -> bool:
        return not self._is_folder

    def is_symlink(self) -> bool:
        return False

    is_junction = is_symlink

    def stat(self, **_options: object) -> stat_result:
        return stat(self.path)

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return f"<DirEntry {self.name!r}>"


class _Entries:
    def __init__(self, entries: list[DirEntry]) -> None:
        self._entries = iter(entries)

    def __iter__(self) -> _Entries:
        return self

    def __next__(self) -> DirEntry:
        return next(self._entries)

    def __enter__(self) -> _Entries:
        return self

    def close(self, *_error: object) -> None:
        pass

    __exit__ = close


def fspath(path: Any) -> Any:
    if isinstance(path, str | bytes):
        return path
    if not hasattr(path, "__fspath__"):
        raise TypeError(f"expected str, bytes or os.PathLike object, not {type(path).__name__}")
    return path.__fspath__()


def fsdecode(path: Any) -> str:
    path = fspath(path)
    return path.decode() if isinstance(path, bytes) else str(path)


def fsencode(path: Any) -> bytes:
    return fsdecode(path).encode()


def getcwd() -> str:
    return _disk.Current.folder


def getpid() -> int:
    return 1


def cpu_count() -> int:
    return 1


def isatty(_descriptor: int) -> bool:
    return False


def get_terminal_size(_descriptor: int = 1) -> terminal_size:
    return terminal_size((80, 24))


def register_at_fork(**_hooks: object) -> None:
    pass


def system(command: str) -> int:
    """Beginners' games use this to clear the console; there is no shell to run anything else."""
    if command.strip() not in ("cls", "clear"):
        raise OSError("os.system is not available in Playtrace")
    _host.clear_console()
    return 0


def urandom(size: int) -> bytes:
    """Bytes that follow from the run's seed, so that the run can be replayed."""
    import _random

    generator = _random.Random()
    generator.seed(None)
    return generator.getrandbits(size * 8).to_bytes(size, "little")


def _inside(file: Any) -> str:
    if fsdecode(file) == "":
        raise _disk.missing("")
    return _disk.inside(fsdecode(file))


def stat(path: Any, **_options: object) -> stat_result:
    return stat_result(_inside(path))


lstat = stat


def access(file: Any, _mode: int, **_options: object) -> bool:
    return bool(path.exists(file))


def chmod(file: Any, _mode: int, **_options: object) -> None:
    """Files here have no permissions to change."""
    stat(file)


def chdir(path: Any) -> None:
    folder = _inside(path)
    _disk.need_folder(folder)
    _disk.Current.folder = f"{_disk.ROOT}/{folder}".removesuffix("/")


def scandir(path: Any = ".") -> _Entries:
    folder = _inside(path)
    _disk.need_folder(folder)
    return _Entries([DirEntry(fsdecode(path), entry) for entry in _disk.listing(folder)])


def listdir(path: Any = ".") -> list[str]:
    return [entry.name for entry in scandir(path)]


# `shutil.rmtree` passes this as `followlinks`.
_walk_symlinks_as_files = object()


def walk(
    top: Any, topdown: bool = True, onerror: Callable[[OSError], object] | None = None, followlinks: object = False
) -> Iterator[tuple[str, list[str], list[str]]]:
    try:
        entries = list(scandir(top))
    except OSError as error:
        if onerror:
            onerror(error)
        return
    folders = [entry.name for entry in entries if entry.is_dir()]
    found = fsdecode(top), folders, [entry.name for entry in entries if entry.is_file()]
    if topdown:
        yield found
    for folder in folders:
        yield from walk(path.join(top, folder), topdown, onerror)
    if not topdown:
        yield found


def remove(path: Any) -> None:
    _disk.contents(_inside(path))
    _disk.written[_inside(path)] = None
    _host.note_removal(_inside(path))


unlink = remove


def rmdir(path: Any) -> None:
    if listdir(path):
        raise OSError(39, "Directory not empty", fsdecode(path))
    if not _inside(path):
        raise PermissionError(13, "A program cannot remove its own folder", fsdecode(path))
    _disk.folders[_inside(path)] = False
    _host.note_removal(_inside(path))


def removedirs(name: Any) -> None:
    rmdir(name)
    parent = path.dirname(fsdecode(name).rstrip("/"))
    if parent and _inside(parent) and not listdir(parent):
        removedirs(parent)


def rename(src: Any, dst: Any) -> None:
    import _files

    source, target = _inside(src), _inside(dst)
    if _disk.size(source) is not None and source != target:
        _files.open(dst, "wb").write(_disk.contents(source))
        remove(src)
    elif source != target:
        if not source or target.startswith(source + "/"):
            raise OSError(22, "Invalid argument", fsdecode(src))
        if path.exists(dst):
            rmdir(dst)
        mkdir(dst)
        for name in listdir(src):
            rename(path.join(src, name), path.join(dst, name))
        rmdir(src)


replace = rename


def utime(file: Any, *_times: object, **_options: object) -> None:
    """Files here have no times."""
    stat(file)


def mkdir(folder: Any, mode: int = 0o777) -> None:
    if path.exists(folder):
        raise FileExistsError(17, "File exists", fsdecode(folder))
    try:
        _disk.need_folder(_disk.parent(_inside(folder)))
    except FileNotFoundError:
        raise _disk.missing(fsdecode(folder)) from None
    _disk.folders[_inside(folder)] = True
    _host.note_folder(_inside(folder))


def makedirs(name: Any, mode: int = 0o777, exist_ok: bool = False) -> None:
    parent = path.dirname(fsdecode(name).rstrip("/"))
    if parent and not path.exists(parent):
        makedirs(parent)
    if not (exist_ok and path.isdir(name)):
        mkdir(name)


def open(path: Any, flags: int, mode: int = 0o777, **_options: object) -> int:
    import _files

    return _files.new_descriptor(fsdecode(path), flags)


def fdopen(fd: int, *arguments: Any, **options: Any) -> Any:
    import _files

    return _files.open(fd, *arguments, **options)


def read(fd: int, length: int) -> bytes:
    import _files

    return _files.described(fd).read(length) or b""


def write(fd: int, data: bytes) -> int:
    import _files

    return _files.described(fd).write(data)


def close(fd: int) -> None:
    import _files

    _files.described(fd)
    del _files.descriptors[fd]


def _unavailable(function: str) -> Callable[..., NoReturn]:
    def refuse(*_arguments: object, **_options: object) -> NoReturn:
        raise OSError(f"os.{function} is not available in Playtrace")

    return refuse


# The standard library names these as it is imported.
for _function in "fstat readlink symlink".split():
    globals()[_function] = _unavailable(_function)

# posixpath imports this module, so it comes last.
path: Any = __import__("posixpath")
sys.modules["os.path"] = path
