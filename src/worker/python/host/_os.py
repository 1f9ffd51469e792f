"""The `os` module of a program, whose whole world is its own folder."""

import abc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

name = "posix"
sep, altsep, extsep, pathsep, linesep = "/", None, ".", ":", "\n"
curdir, pardir, devnull = ".", "..", "/dev/null"
SEEK_SET, SEEK_CUR, SEEK_END = 0, 1, 2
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
    st_ino = st_dev = st_mtime = st_atime = st_ctime = 0

    def __init__(self, mode: int, size: int) -> None:
        self.st_mode = mode
        self.st_size = size


class DirEntry:
    def __init__(self, folder: str, entry: str) -> None:
        self.name = entry
        self.path = folder.rstrip("/") + "/" + entry

    def is_dir(self, **_options: object) -> bool:
        return stat(self.path).st_mode == FOLDER_MODE

    def is_file(self, **_options: object) -> bool:
        return not self.is_dir()

    def is_symlink(self) -> bool:
        return False

    def __fspath__(self) -> str:
        return self.path


class _Entries(list[DirEntry]):
    def __enter__(self) -> _Entries:
        return self

    def __exit__(self, *_error: object) -> None:
        pass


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
    return "/program"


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
    return 0


def urandom(size: int) -> bytes:
    """Bytes that follow from the run's seed, so that the run can be replayed."""
    import random

    return random.Random().randbytes(size)


def stat(path: Any, **_options: object) -> stat_result:
    import _files

    inside = _files.normal(path)
    if not inside or inside in _files.made_folders:
        return stat_result(FOLDER_MODE, 0)
    try:
        return stat_result(FILE_MODE, len(_files.contents(inside)))
    except IsADirectoryError:
        return stat_result(FOLDER_MODE, 0)


lstat = stat


def listdir(path: Any = ".") -> list[str]:
    import _files

    return [entry.rstrip("/") for entry in _files.listing(_files.normal(path))]


def scandir(path: Any = ".") -> _Entries:
    return _Entries(DirEntry(fsdecode(path), entry) for entry in listdir(path))


def remove(path: Any) -> None:
    import _files

    _files.contents(_files.normal(path))
    _files.written[_files.normal(path)] = None


unlink = remove


def rename(source: Any, target: Any) -> None:
    import _files

    data = _files.contents(_files.normal(source))
    remove(source)
    _files.open(target, "wb").write(data)


replace = rename


def utime(file: Any, *_times: object) -> None:
    if not path.exists(file):
        import _files

        _files.open(file, "wb")


def mkdir(folder: Any, mode: int = 0o777) -> None:
    import _files

    if path.exists(folder):
        raise FileExistsError(17, "File exists", fsdecode(folder))
    _files.made_folders.add(_files.normal(folder))


def makedirs(folder: Any, mode: int = 0o777, exist_ok: bool = False) -> None:
    parent = path.dirname(fsdecode(folder).rstrip("/"))
    if parent and not path.exists(parent):
        makedirs(parent)
    if not (exist_ok and path.isdir(folder)):
        mkdir(folder)


def _unavailable(function: str) -> Callable[..., NoReturn]:
    def refuse(*_arguments: object, **_options: object) -> NoReturn:
        raise OSError(f"os.{function} is not available in Playtrace")

    return refuse


# The standard library names these as it is imported.
for _function in "access chdir chmod close fstat open readlink rmdir symlink walk".split():
    globals()[_function] = _unavailable(_function)
for _flag in "O_RDONLY O_WRONLY O_RDWR O_CREAT O_EXCL O_TRUNC F_OK R_OK W_OK X_OK".split():
    globals()[_flag] = 0

# posixpath imports this module, so it comes last.
path: Any = __import__("posixpath")
sys.modules["os.path"] = path
