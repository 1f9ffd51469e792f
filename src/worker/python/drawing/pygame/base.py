"""Starting and stopping."""

import _host

running: set[str] = set()
voices: list[int] = []


class error(RuntimeError):
    """Something that pygame cannot do."""

    __module__ = "pygame"


def init() -> tuple[int, int]:
    """Gets every part ready, and gives how many worked and how many failed."""
    running.add("pygame")
    return 5, 0


def get_init() -> bool:
    return "pygame" in running


def quit() -> None:
    """Stops every sound. The picture stays on show."""
    running.clear()
    for voice in voices:
        _host.stop_sound(voice, 0.0)
