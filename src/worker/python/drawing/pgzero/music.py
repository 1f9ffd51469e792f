"""Music from the folder `music`."""

from pgzero.loaders import ResourceLoader
from pygame.constants import VALUES
from pygame.mixer import music as _music

END = VALUES["NUMEVENTS"] - 1

_files = ResourceLoader("music", "music", "mp3 ogg oga wav flac", str)
_music.set_endevent(END)


def _begin(name: str, loops: int) -> None:
    _music.load(_files.load(name))
    _music.play(loops)


def play(name: str) -> None:
    """Plays a piece of music again and again."""
    _begin(name, -1)


def play_once(name: str) -> None:
    """Plays a piece of music once."""
    _begin(name, 0)


def queue(name: str) -> None:
    """Plays a piece of music when the one that is playing has ended."""
    _music.queue(_files.load(name))


def is_playing(name: str | None = None) -> bool:
    return _music.get_busy()


def fadeout(seconds: float) -> None:
    """Lets the music die away."""
    _music.fadeout(seconds * 1000)


stop, pause, unpause, rewind = _music.stop, _music.pause, _music.unpause, _music.rewind
get_volume, set_volume, get_pos = _music.get_volume, _music.set_volume, _music.get_pos
