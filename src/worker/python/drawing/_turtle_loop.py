"""A turtle program's time: the pauses of its animation, its timers, and the player's keys and clicks."""

import sys

import _host
import _imports
import _media

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Half as wide and three quarters as high as the screen that a program is told it has.
SCREEN = (1600, 960)
FIRST_SIZE = (800, 720)
# A loop that only calls `update` goes as fast as its computer. This is the computer that it gets.
UPDATE_TIME = 1 / 240
# A timer that is set during a frame counts from when that began, so no frame is longer than this.
LONGEST_FRAME = 0.1
# A handler may run a loop, in which more handlers are called.
DEEPEST = 16

NAMED_KEYS = {
    "LEFT": "Left", "RIGHT": "Right", "UP": "Up", "DOWN": "Down", "SPACE": "space", "ENTER": "Return", "TAB": "Tab",
    "BACKSPACE": "BackSpace", "DELETE": "Delete", "ESC": "Escape", "SHIFT": "Shift_L", "RSHIFT": "Shift_R",
    "CONTROL": "Control_L", "ALT": "Alt_L", "HOME": "Home", "END": "End", "PAGEUP": "Prior", "PAGEDOWN": "Next",
    "INSERT": "Insert", "+": "plus", "-": "minus", "=": "equal", ",": "comma", ".": "period", "/": "slash",
    "*": "asterisk", ";": "semicolon", ":": "colon", "?": "question", "!": "exclam", "<": "less", ">": "greater",
    "[": "bracketleft", "]": "bracketright", "(": "parenleft", ")": "parenright", "#": "numbersign",
    "'": "apostrophe", "\\": "backslash", "_": "underscore",
}  # fmt: skip


class Loop:
    def __init__(self) -> None:
        self.is_closed = False
        self.has_run = False
        self.has_focus = False
        self.keys: dict[tuple[str, str | None], Callable[[], object]] = {}
        # It is set once anything can be clicked.
        self.mouse: Callable[[str, int, int, int], None] | None = None
        self.timers: list[tuple[float, Callable[[], object]]] = []
        self.seconds = 0.0
        self.depth = 0
        self.gestures: list[_host.Gesture] = []
        self.has_while = False
        self.loops: dict[str, list[tuple[int, int, bool]]] = {}

    def now(self) -> float:
        return self.seconds + _host.slept()

    def is_listening(self) -> bool:
        return bool(self.keys or self.mouse or self.timers)

    def is_in_game_loop(self) -> bool:
        """Whether the program is in a `while` loop that waits for the player, or that nothing can end."""
        frame: Any = sys._getframe() if self.has_while else None
        while frame and frame.f_code is not Loop.call.__code__:
            file = frame.f_code.co_filename
            if file not in self.loops:
                self.loops[file] = _host.while_loops(file)
            for first, last, is_endless in self.loops[file]:
                if (is_endless or self.is_listening()) and first <= frame.f_lineno <= last:
                    return True
            frame = frame.f_back
        return False

    def frame(self, seconds: float) -> None:
        """One frame of the program's own loop. What it brings waits for `dispatch`."""
        gestures = _host.next_frame(seconds, "own")
        if gestures is None:
            _media.Uncounted.add()
        self.gestures += gestures or []
        self.seconds += seconds

    def update(self) -> None:
        if self.is_in_game_loop():
            self.frame(UPDATE_TIME)
            self.dispatch()
        else:
            _host.linger(UPDATE_TIME / 2)

    def call(self, handler: Callable[..., object], *arguments: object) -> None:
        _host.rest()
        self.depth += 1
        try:
            handler(*arguments)
        finally:
            self.depth -= 1

    def dispatch(self, has_timers: bool = True) -> None:
        while self.gestures and self.depth < DEEPEST and not self.is_closed:
            kind, key, x, y, button = self.gestures.pop(0)
            _host.note_gesture()
            if key and self.has_focus:
                names = (NAMED_KEYS.get(key, key), key, None)
                handlers = [self.keys[kind, name] for name in names if (kind, name) in self.keys]
                for handler in handlers[:1]:
                    self.call(handler)
            elif not key and self.mouse:
                self.mouse(kind, x, y, button)
        now = self.now() + 1e-9
        for timer in [timer for timer in self.timers if timer[0] <= now and has_timers]:
            if timer in self.timers and self.depth < DEEPEST and not self.is_closed:
                self.timers.remove(timer)
                self.call(timer[1])

    def set_timer(self, handler: Callable[[], object], seconds: float) -> None:
        self.timers.append((self.now() + max(seconds, 0.001), handler))
        self.timers.sort(key=lambda timer: timer[0])

    def run(self) -> None:
        """It returns when nothing more can happen."""
        self.has_run = True
        while self.is_listening() and not self.is_closed:
            wait = min(max(self.timers[0][0] - self.now(), 0), LONGEST_FRAME) if self.timers else None
            gestures = _host.next_frame(wait, "events")
            if gestures is None:
                return
            self.gestures += gestures
            self.seconds += 0 if gestures else wait or 0
            self.dispatch(has_timers=not gestures)


loop = Loop()


def read(source: str) -> None:
    loop.has_while |= "while" in source


def install() -> None:
    _imports.readers.append(read)
    _host.canvas(*FIRST_SIZE, "fitted")
    _host.backdrop([("background", (), None, (0xFFFFFFFF, None, 1, None, None))])


def play(_namespace: dict[str, Any]) -> None:
    """Programs that were written in IDLE or Thonny leave out `mainloop`, since those go on listening."""
    if not loop.has_run:
        loop.run()
