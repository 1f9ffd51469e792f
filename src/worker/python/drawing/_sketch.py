"""Runs a sketch: `setup` once, then each frame the player's input and `draw`."""

import builtins

import _drawing
import _host
import _maths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

CODED = 0xFFFF
CODED_KEYS = {"LEFT": 37, "UP": 38, "RIGHT": 39, "DOWN": 40, "SHIFT": 16, "CONTROL": 17, "ALT": 18}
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

    def __init__(self, name: str, function: Callable[[], object]) -> None:
        self.name, self.function = name, function

    def __call__(self) -> object:
        return self.function()

    def __bool__(self) -> bool:
        return bool(names[self.name])

    def __repr__(self) -> str:
        return str(bool(self))

    def __eq__(self, other: object) -> bool:
        return bool(self) == other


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


def install() -> None:
    for module in (_drawing, _maths):
        names.update({name: getattr(module, name) for name in module.__all__})
    names.update(
        CODED_KEYS, CODED=CODED, RETURN="\r", **{name: key for name, key in TEXT_KEYS.items() if name != "SPACE"}
    )
    names.update(loop=loop, noLoop=noLoop, redraw=redraw, millis=millis, println=print)
    names.update(frameRate=FrameRate(60), frameCount=0, key="", keyCode=0, keyPressed=False)
    names.update(mouseX=0, mouseY=0, pmouseX=0, pmouseY=0, mousePressed=False, mouseButton=names["LEFT"])
    _drawing.size(100, 100)


def call(namespace: dict[str, Any], name: str) -> None:
    if callable(function := namespace.get(name)):
        function()


def feel(namespace: dict[str, Any], held: set[str], kind: str, key: str, x: int, y: int) -> None:
    if kind.startswith("key"):
        character = TEXT_KEYS.get(key, key)
        (held.add if kind == "key-down" else held.discard)(key)
        if key in CODED_KEYS:
            names.update(key=CODED, keyCode=CODED_KEYS[key])
        else:
            names.update(key=character, keyCode=ord(character.upper()[0]))
        names["keyPressed"] = bool(held)
        call(namespace, "keyPressed" if kind == "key-down" else "keyReleased")
        if kind == "key-down" and key not in CODED_KEYS:
            call(namespace, "keyTyped")
        return
    names.update(mouseX=x, mouseY=y)
    if kind == "mouse-move":
        call(namespace, "mouseDragged" if names["mousePressed"] else "mouseMoved")
        return
    names["mousePressed"] = kind == "mouse-down"
    for name in ["mousePressed"] if kind == "mouse-down" else ["mouseReleased", "mouseClicked"]:
        call(namespace, name)


def reads_flag(value: object, name: str) -> bool:
    """Whether a function, or a method of a class, uses `name`."""
    if isinstance(value, type):
        return any(reads_flag(member, name) for member in vars(value).values() if not isinstance(member, type))
    return name in getattr(getattr(value, "__code__", None), "co_names", ())


def play(namespace: dict[str, Any]) -> None:
    for name in ("keyPressed", "mousePressed"):
        if callable(namespace.get(name)) and any(reads_flag(value, name) for value in namespace.values()):
            namespace[name] = Handler(name, namespace[name])
    call(namespace, "settings")
    call(namespace, "setup")
    held: set[str] = set()
    while True:
        interval = 1 / names["frameRate"]
        gestures = _host.next_frame(interval if Clock.looping or Clock.redraw else None)
        _host.begin_frame()
        names.update(pmouseX=names["mouseX"], pmouseY=names["mouseY"])
        for gesture in gestures:
            _host.note_gesture()
            feel(namespace, held, *gesture)
        if Clock.looping or Clock.redraw:
            Clock.redraw = False
            Clock.seconds += interval
            names["frameCount"] += 1
            _drawing.resetMatrix()
            call(namespace, "draw")
