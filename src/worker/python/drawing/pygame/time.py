"""Time, which passes by frames so that a replay keeps it."""

import math

import _host
from _pygame_loop import FRAME_TIME, loop
from pygame.event import Event, State


def _milliseconds(seconds: float) -> int:
    return int(seconds * 1000 + 1e-6)


def get_ticks() -> int:
    """The milliseconds since the game began."""
    return _milliseconds(loop.spin())


def wait(milliseconds: int) -> int:
    """Pauses the game."""
    _host.sleep(max(milliseconds, 0) / 1000)
    return max(int(milliseconds), 0)


delay = wait


def set_timer(event: Event | int, millis: int, loops: int = 0) -> None:
    """Posts an event again and again, so many milliseconds apart; with 0, no more."""
    event = Event(event) if isinstance(event, int) else event
    State.timers.pop(event.type, None)
    if millis > 0:
        State.timers[event.type] = (loop.now() + millis / 1000, millis / 1000, loops or math.inf, event)


class Clock:
    """Keeps a game loop at an even speed."""

    def __init__(self) -> None:
        self._last, self._seconds, self._time = loop.now(), 0.0, 0

    def tick(self, framerate: float = 0) -> int:
        if not loop.has_flipped:
            # A loop that draws nothing still has frames.
            loop.go_on()
            loop.finish()
        loop.has_clock, loop.has_flipped = True, False
        if not loop.is_driven:
            loop.waited += max(self._last + (1 / framerate if framerate > 0 else FRAME_TIME) - loop.now(), 0)
        now = loop.now()
        self._last, self._seconds, self._time = now, now - self._last, _milliseconds(now) - _milliseconds(self._last)
        return self._time

    tick_busy_loop = tick

    def get_time(self) -> int:
        return self._time

    get_rawtime = get_time

    def get_fps(self) -> float:
        return round(1 / self._seconds, 6) if self._seconds else 0.0
