"""A pygame program's frames and time.

A frame is over when its picture is flipped. The next begins only when the program draws or looks at its input again, so
each frame is one whole turn of the program's loop. Time passes by frames, so a replay keeps it.
"""

import _host
import _media

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

FRAME_TIME = 1 / 60
# A loop that asks this often for the time, or for a sound's end, is waiting for it.
MOST_SPINS = 2000


class Loop:
    def __init__(self) -> None:
        self.frames = 0
        self.is_over = False
        # Pygame Zero begins the frames itself.
        self.is_driven = False
        self.has_clock = False
        # Since the clock last ticked.
        self.has_flipped = True
        self.waited = 0.0
        self.began = 0.0
        self.spins = 0
        self.hear: Callable[[_host.Gesture], None] = lambda _gesture: None

    def now(self) -> float:
        return self.waited + _host.slept()

    def finish(self) -> None:
        self.is_over = not self.is_driven

    def begin(self, waits_for_input: bool = False) -> None:
        if self.frames and self.now() == self.began:
            self.waited += 0.001 if self.has_clock and not self.spins else FRAME_TIME
        gestures = _host.next_frame(None if waits_for_input else self.now() - self.began, "own")
        self.frames, self.began, self.is_over, self.spins = self.frames + 1, self.now(), False, 0
        if gestures is None:
            _media.Uncounted.add()
        for gesture in gestures or []:
            _host.note_gesture()
            self.hear(gesture)

    def go_on(self, spins: int = 0) -> None:
        """To be called before input is read, or the picture is flipped."""
        self.spins += spins
        if not self.is_driven and (self.is_over or not self.frames or self.spins > MOST_SPINS):
            self.begin()

    def spin(self) -> float:
        """The time, for a program that may be waiting for it to pass."""
        self.spins += 1
        if self.spins > MOST_SPINS:
            self.waited += FRAME_TIME if self.is_driven else 0
            self.go_on()
            self.spins = 0
        return self.now()

    def flip(self) -> None:
        self.go_on()
        self.has_flipped, self.spins = True, 0
        self.finish()
        _host.show()


loop = Loop()


def install() -> None:
    _host.draw(_host.canvas(640, 480, "pixels"), "background", (), None, (0xFF000000, None, 1, None, None))


def play(_namespace: dict[str, Any]) -> None:
    """The program has its own loop."""
