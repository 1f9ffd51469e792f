"""Runs a sketch: `setup` once, then each frame the player's input and `draw`."""

import builtins
import math

import _host
import _imports
import _media
from _processing import colours, curves, letters, maths, pictures, shapes, state, system, texts, transforms, vectors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

CODED = 0xFFFF
CODED_KEYS = {"LEFT": 37, "UP": 38, "RIGHT": 39, "DOWN": 40, "SHIFT": 16, "CONTROL": 17, "ALT": 18}
OTHER_KEYS = {"RSHIFT": 16, "PAGEUP": 33, "PAGEDOWN": 34, "END": 35, "HOME": 36, "INSERT": 155}
BUTTONS = {1: state.LEFT, 2: state.CENTER, 3: state.RIGHT}
TEXT_KEYS = {"SPACE": " ", "ENTER": "\n", "TAB": "\t", "BACKSPACE": "\b", "ESC": "\x1b", "DELETE": "\x7f"}

# Built-in names are seen by every file, and are not among the program's own variables.
names = vars(builtins)


class FrameRate(float):
    """A number to read, and a function to call."""

    def __call__(self, rate: float) -> None:
        if rate <= 0:
            raise ValueError("frameRate must be more than 0")
        names["frameRate"] = FrameRate(rate)


class Handler:
    """`keyPressed` and `mousePressed` name both a function and a flag."""

    def __init__(self, name: str, function: Callable[..., object]) -> None:
        self.name, self.function = name, function

    def __call__(self, *arguments: object) -> object:
        return self.function(*arguments)

    def __bool__(self) -> bool:
        return bool(names[self.name])

    def __repr__(self) -> str:
        return str(bool(self))

    def __eq__(self, other: object) -> bool:
        return bool(self) == other


class Event:
    """What a handler is given, if it has a parameter."""

    __shown__ = True

    def __init__(self, held: set[object], count: int = 0) -> None:
        self.key, self.keyCode, self.count = names["key"], names["keyCode"], count
        self.x, self.y, self.button = names["mouseX"], names["mouseY"], names["mouseButton"]
        self.shiftDown = bool(held & {"SHIFT", "RSHIFT"})
        self.controlDown, self.altDown, self.metaDown = "CONTROL" in held, "ALT" in held, False

    def __getattr__(self, name: str) -> Callable[[], object]:
        """Java's `getKey()` and `isShiftDown()`."""
        field = name.removeprefix("get").removeprefix("is")
        field = field[:1].lower() + field[1:]
        if field not in vars(self):
            raise AttributeError(f"'Event' object has no attribute {name!r}")
        return lambda: vars(self)[field]


class Clock:
    """Time passes by frames, so a replay keeps it."""

    looping = True
    redraw = True
    seconds = 0.0


def loop() -> None:
    Clock.looping = True


def noLoop() -> None:
    Clock.looping = False


def redraw() -> None:
    Clock.redraw = True


def millis() -> int:
    return round(Clock.seconds * 1000)


def delay(milliseconds: float) -> None:
    Clock.seconds += max(0, milliseconds) / 1000
    _host.sleep(max(0, milliseconds) / 1000)


def install() -> None:
    for module in (colours, curves, letters, maths, pictures, shapes, state, system, texts, transforms, vectors):
        names.update({name: getattr(module, name) for name in module.NAMES.split()})
    names.update({name: getattr(math, name) for name in maths.FROM_MATH.split()})
    names["open"] = system.open_or_data
    _host.truncate_in_ranges()
    _imports.readers.append(pictures.look_for_set)
    names.update(
        CODED_KEYS, CODED=CODED, RETURN="\r", **{name: key for name, key in TEXT_KEYS.items() if name != "SPACE"}
    )
    names.update(loop=loop, noLoop=noLoop, redraw=redraw, millis=millis, delay=delay, println=print)
    names.update(frameRate=FrameRate(60), frameCount=0, key="", keyCode=0, keyPressed=False)
    names.update(mouseX=0, mouseY=0, pmouseX=0, pmouseY=0, mousePressed=False, mouseButton=names["LEFT"])
    pictures.size(100, 100)


def call(namespace: dict[str, Any], name: str, held: set[object] | None = None, count: int = 0) -> None:
    function = namespace.get(name)
    code = getattr(function.function if isinstance(function, Handler) else function, "__code__", None)
    if callable(function):
        function(*([Event(held, count)] if held is not None and code and code.co_argcount else []))


def feel_key(namespace: dict[str, Any], held: set[object], is_down: bool, key: str) -> None:
    (held.add if is_down else held.discard)(key)
    code = CODED_KEYS.get(key) or OTHER_KEYS.get(key)
    character = TEXT_KEYS.get(key, key)
    names.update(key=CODED if code else character, keyCode=code or ord(_media.unshifted(character).upper()[0]))
    names["keyPressed"] = any(isinstance(other, str) for other in held)
    call(namespace, "keyPressed" if is_down else "keyReleased", held)
    if is_down and not code:
        call(namespace, "keyTyped", held)


def feel(namespace: dict[str, Any], held: set[object], kind: str, key: str, x: int, y: int, button: int) -> None:
    """`held` has the names of the keys that are down, and the numbers of the buttons."""
    if key:
        feel_key(namespace, held, kind == "key-down", key)
        return
    names.update(mouseX=x, mouseY=y)
    if kind == "wheel":
        call(namespace, "mouseWheel", held, -button)
    elif kind == "mouse-move":
        call(namespace, "mouseDragged" if names["mousePressed"] else "mouseMoved", held)
    else:
        (held.add if kind == "mouse-down" else held.discard)(button)
        names.update(mousePressed=bool(held & BUTTONS.keys()), mouseButton=BUTTONS.get(button, state.LEFT))
        for name in ["mousePressed"] if kind == "mouse-down" else ["mouseReleased", "mouseClicked"]:
            call(namespace, name, held, 1)


def reads_flag(value: object, name: str) -> bool:
    """Whether a function, or a method of a class, uses `name`."""
    if isinstance(value, type):
        return any(reads_flag(member, name) for member in vars(value).values() if not isinstance(member, type))
    return name in getattr(getattr(value, "__code__", None), "co_names", ())


def play(namespace: dict[str, Any]) -> None:
    _host.rest()
    for name in ("keyPressed", "mousePressed"):
        if callable(namespace.get(name)) and any(reads_flag(value, name) for value in namespace.values()):
            namespace[name] = Handler(name, namespace[name])
    call(namespace, "settings")
    call(namespace, "setup")
    held: set[object] = set()
    while True:
        interval = 1 / names["frameRate"]
        gestures = _host.next_frame(interval if Clock.looping or Clock.redraw else None, "driven")
        names.update(pmouseX=names["mouseX"], pmouseY=names["mouseY"])
        for gesture in gestures or []:
            _host.note_gesture()
            feel(namespace, held, *gesture)
        if Clock.looping or Clock.redraw:
            Clock.redraw = False
            Clock.seconds += interval
            names["frameCount"] += 1
            transforms.resetMatrix()
            call(namespace, "draw")
