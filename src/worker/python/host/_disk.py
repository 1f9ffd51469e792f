"""A program's own folder as its run sees it. What it changes is held here; only the runner can put it on the disk.

Every import goes through here, so this imports nothing that is not built in.
"""

import _host

ROOT = "/program"

# By path within the folder: what this run has written, or None for a file that it has removed.
written: dict[str, bytearray | None] = {}
# Likewise True for a folder that it has made, and False for one that it has removed.
folders: dict[str, bool] = {}


class Current:
    """The working folder, as an absolute path."""

    folder = ROOT


def inside(path: str) -> str:
    """The path within the program's folder, which is itself the empty one."""
    name = path.replace("\\", "/")
    parts: list[str] = []
    for part in (name if name.startswith("/") else f"{Current.folder}/{name}").split("/"):
        if part == "..":
            del parts[-1:]
        elif part not in ("", "."):
            parts.append(part)
    if parts[:1] != [ROOT[1:]] or name[1:2] == ":":
        raise PermissionError(13, "A program can only open files in its own folder", path)
    return "/".join(parts[1:])


def parent(name: str) -> str:
    return name.rpartition("/")[0]


def missing(name: str) -> FileNotFoundError:
    return FileNotFoundError(2, "No such file or directory", name)


def contents(name: str) -> bytes:
    if folders.get(name) or not name:
        raise IsADirectoryError(21, "Is a directory", name or ".")
    if (data := written.get(name)) is not None:
        return bytes(data)
    if name in written or name in folders or parent(name) in folders:
        raise missing(name)
    return _host.read_file(name)


def size(name: str) -> int | None:
    """None for a folder."""
    try:
        return len(contents(name))
    except IsADirectoryError:
        return None


def need_folder(name: str) -> None:
    if size(name) is not None:
        raise NotADirectoryError(20, "Not a directory", name)


def listing(folder: str) -> list[str]:
    """The names in a folder; those of folders end in a slash."""
    if folders.get(folder) is False or folder in written and folder not in folders:
        need_folder(folder)
    names = set() if folder in folders else set(_host.list_folder(folder))
    changes = [(path + "/", exists) for path, exists in folders.items()]
    changes += [(path, data is not None) for path, data in written.items()]
    prefix = folder + "/" * bool(folder)
    for path, exists in changes:
        if parent(path.removesuffix("/")) == folder:
            (names.add if exists else names.discard)(path.removeprefix(prefix))
    return sorted(names)
