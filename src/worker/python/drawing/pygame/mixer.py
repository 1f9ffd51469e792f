"""Sounds and music. Whether one is still playing follows from its length and the game's time."""

import math

import _host
from _pygame_loop import loop
from pygame import base
from pygame._fields import always, ignored
from pygame.event import Event, State
from pygame.image import named_contents

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MUSIC_VOICE = 1000
# What is played for a MIDI file, which would need a synthesiser.
SILENCE = ((0.0, 60.0), 60.0)


def _level(volume: float) -> float:
    """pygame keeps a volume in 128 steps."""
    return int(max(0, min(1, volume)) * 128) / 128


class Sound:
    """A sound from a WAV, Ogg, MP3 or FLAC file."""

    _volume = 1.0

    def __init__(self, file: Any = None, **buffer: object) -> None:
        if buffer or isinstance(file, bytes | bytearray):
            raise base.error("Playtrace makes a Sound only from a file, not from a buffer or an array")
        name, contents = named_contents(file)
        try:
            loaded = SILENCE if contents.startswith(b"MThd") else _host.load_sound(name, contents)
        except ValueError as fault:
            raise base.error(str(fault)) from None
        self._source: _host.Handle | tuple[float, float] = loaded[0]
        self._length = loaded[1]

    def _channels(self) -> list[Channel]:
        return [channel for channel in _channels if channel.get_sound() is self]

    def play(self, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> Channel | None:
        if channel := find_channel():
            channel._volume = 1.0
            channel.play(self, loops, maxtime, fade_ms)
        return channel

    def fadeout(self, time: int) -> None:
        for channel in self._channels():
            channel.fadeout(time)

    def stop(self) -> None:
        self.fadeout(0)

    def set_volume(self, value: float) -> None:
        self._volume = _level(value)
        for channel in self._channels():
            channel.set_volume(channel._volume)

    def get_volume(self) -> float:
        return self._volume

    def get_length(self) -> float:
        return self._length

    def get_num_channels(self) -> int:
        return len(self._channels())


class Voice:
    """Plays one sound at a time."""

    def __init__(self, number: int) -> None:
        self._number, self._volume, self._end_event = number, 1.0, 0
        self._sound: Sound | None = None
        self._began = self._ends = 0.0
        self._paused_at: float | None = None

    def _end_at(self, time: float) -> None:
        self._ends = time
        if self._end_event:
            State.timers[self._end_event] = (time, math.inf, 1, Event(self._end_event))

    def _start(self, sound: Sound, loops: int) -> None:
        if self._number not in base.voices:
            base.voices.append(self._number)
        self._sound, self._paused_at, self._began = sound, None, loop.now()
        self._end_at(math.inf if loops < 0 else self._began + sound._length * (loops + 1))
        _host.play(self._number, sound._source, int(loops), self._volume * sound._volume)

    def _is_playing(self) -> bool:
        return (loop.now() if self._paused_at is None else self._paused_at) < self._ends

    def get_busy(self) -> bool:
        loop.spin()
        return self._is_playing()

    def fadeout(self, time: float) -> None:
        if self._is_playing():
            self.unpause()
            self._end_at(min(self._ends, loop.now() + time / 1000))
            _host.stop_sound(self._number, time / 1000)

    def stop(self) -> None:
        self.fadeout(0)

    def pause(self) -> None:
        if self._is_playing() and self._paused_at is None:
            self._paused_at = loop.now()
            State.timers.pop(self._end_event, None)
            _host.pause_sound(self._number, True)

    def unpause(self) -> None:
        if self._paused_at is not None:
            lost, self._paused_at = loop.now() - self._paused_at, None
            self._began += lost
            self._end_at(self._ends + lost)
            _host.pause_sound(self._number, False)

    def set_volume(self, value: float, right: float | None = None) -> None:
        self._volume = _level(value if right is None else max(value, right))
        if self._sound:
            _host.set_volume(self._number, self._volume * self._sound._volume)

    def get_volume(self) -> float:
        return self._volume

    def set_endevent(self, type: int = 0) -> None:
        self._end_event = type
        if self._is_playing():
            self._end_at(self._ends)

    def get_endevent(self) -> int:
        return self._end_event


class Channel(Voice):
    """One of the mixer's channels, by its number."""

    def __new__(cls, id: int) -> Channel:
        if not 0 <= id < len(_channels):
            raise IndexError("invalid channel index")
        return _channels[id]

    def __init__(self, id: int) -> None:
        pass

    def play(self, sound: Sound, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> None:
        self._start(sound, loops)
        if maxtime > 0 and self._began + maxtime / 1000 < self._ends:
            self.fadeout(maxtime)

    def get_sound(self) -> Sound | None:
        return self._sound if self._is_playing() else None


class Music(Voice):
    """The one piece of music."""

    _loaded: Sound | None = None
    _queued: tuple[Sound, int] | None = None

    def load(self, filename: Any, namehint: str = "") -> None:
        self.unload()
        self._loaded = Sound(filename)

    def unload(self) -> None:
        self.stop()
        self._loaded = None

    def play(self, loops: int = 0, start: float = 0, fade_ms: int = 0) -> None:
        if not self._loaded:
            raise base.error("music not loaded")
        self._start(self._loaded, loops)

    def rewind(self) -> None:
        if self._is_playing():
            self.play(-1 if self._ends == math.inf else 0)

    def queue(self, filename: Any, namehint: str = "", loops: int = 0) -> None:
        self._queued = (Sound(filename), loops)

    def fadeout(self, time: float) -> None:
        self._queued = None
        super().fadeout(time)

    def get_busy(self) -> bool:
        return super().get_busy() and self._paused_at is None

    def get_pos(self) -> int:
        return int(((self._paused_at or loop.now()) - self._began) * 1000) if self._is_playing() else -1

    def _follow(self) -> None:
        if self._queued and not self._is_playing():
            (self._loaded, loops), self._queued = self._queued, None
            self.play(loops)


_channels: list[Channel] = []
music = Music(MUSIC_VOICE)
State.chores.append(music._follow)


def set_num_channels(count: int) -> None:
    for channel in _channels[count:]:
        channel.stop()
    del _channels[count:]
    for number in range(len(_channels), min(count, MUSIC_VOICE)):
        _channels.append(object.__new__(Channel))
        Voice.__init__(_channels[-1], number)


def get_num_channels() -> int:
    return len(_channels)


def find_channel(force: bool = False) -> Channel | None:
    """A channel that is silent; or, by force, the one that has played longest."""
    oldest = min(_channels, key=lambda channel: channel._began, default=None) if force else None
    return next((channel for channel in _channels if not channel._is_playing()), oldest)


def get_busy() -> bool:
    return any(channel.get_busy() for channel in _channels)


def fadeout(time: int) -> None:
    for channel in _channels:
        channel.fadeout(time)


def stop() -> None:
    fadeout(0)


def pause() -> None:
    for channel in _channels:
        channel.pause()


def unpause() -> None:
    for channel in _channels:
        channel.unpause()


def quit() -> None:
    stop()
    music.stop()


init = pre_init = set_reserved = ignored
get_init = always((44100, -16, 2))
set_num_channels(8)
