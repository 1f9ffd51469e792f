"""The queue of what the player has done, and of timers."""

import _host
import _media
from _pygame_loop import MOST_SPINS, loop
from pygame._fields import always, ignored
from pygame.constants import EVENT_NAMES, VALUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

NAMED_KEYS = {"ENTER": "RETURN", "ESC": "ESCAPE", "SHIFT": "LSHIFT", "CONTROL": "LCTRL", "ALT": "LALT"}
MODIFIERS = {VALUES[f"K_{name}"]: VALUES[f"KMOD_{name}"] for name in ("LSHIFT", "RSHIFT", "LCTRL", "LALT")}
# A game that never reads its events loses the oldest.
LONGEST_QUEUE = 1000
# A loop that looks for events this often in one frame is waiting for one.
MOST_POLLS = 16


class Event:
    """Something that happened. What attributes it has depends on its `type`."""

    __shown__ = True

    def __init__(self, type: int, attributes: Any = None, /, **named: object) -> None:
        self.type = type
        self.__dict__.update(attributes or {}, **named)

    @property
    def dict(self) -> Any:
        return {name: value for name, value in vars(self).items() if name != "type"}

    def __bool__(self) -> bool:
        return self.type != VALUES["NOEVENT"]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"<Event({self.type}-{event_name(self.type)} {self.dict})>"


class State:
    queue: list[Event] = []
    blocked: set[int] = set()
    keys: set[int] = set()
    buttons: set[int] = set()
    pointer = (0, 0)
    # By type: when it is due, its period, how many are left, and the event.
    timers: dict[int, tuple[float, float, float, Event]] = {}
    # The wait before a held key repeats and between repeats; and when the last key is due to, with its event.
    repeat = (0.0, 0.0)
    repeating: tuple[float, Event] | None = None
    custom_types = 0
    # These are done whenever events are taken in.
    chores: list[Callable[[], None]] = []


def modifiers() -> int:
    return sum(flag for key, flag in MODIFIERS.items() if key in State.keys)


def hear_key(is_down: bool, name: str) -> None:
    key = ord(_media.unshifted(name)[0]) if len(name) == 1 else VALUES.get(f"K_{NAMED_KEYS.get(name, name)}", 0)
    text = name if len(name) == 1 else chr(key) if 0 < key < 128 else ""
    (State.keys.add if is_down else State.keys.discard)(key)
    event = Event(
        VALUES["KEYDOWN" if is_down else "KEYUP"], unicode=text, key=key, mod=modifiers(), scancode=0, window=None
    )
    State.repeating = (loop.now() + State.repeat[0], event) if is_down and State.repeat[0] else None
    post(event)
    if is_down and text and text.isprintable():
        post(Event(VALUES["TEXTINPUT"], text=text, window=None))


def hear(gesture: _host.Gesture) -> None:
    kind, key, x, y, button = gesture
    if key:
        hear_key(kind == "key-down", key)
        return
    (left, top), State.pointer = State.pointer, (x, y)
    if kind == "mouse-move":
        buttons = tuple(int(number in State.buttons) for number in (1, 2, 3))
        post(
            Event(VALUES["MOUSEMOTION"], pos=(x, y), rel=(x - left, y - top), buttons=buttons, touch=False, window=None)
        )
        return
    if kind == "wheel":
        post(Event(VALUES["MOUSEWHEEL"], x=0, y=button, precise_x=0.0, precise_y=float(button), flipped=False))
        button = VALUES["BUTTON_WHEELUP" if button > 0 else "BUTTON_WHEELDOWN"]
    for name in {"mouse-down": ["DOWN"], "mouse-up": ["UP"], "wheel": ["DOWN", "UP"]}[kind]:
        (State.buttons.add if name == "DOWN" else State.buttons.discard)(button)
        post(Event(VALUES[f"MOUSEBUTTON{name}"], pos=(x, y), button=button, touch=False, window=None))


loop.hear = hear


def pump() -> None:
    """Takes in what has happened since the last frame."""
    loop.go_on(MOST_SPINS // MOST_POLLS)
    now = loop.now() + 1e-9
    for kind, (due, period, left, event) in list(State.timers.items()):
        while due <= now and left > 0:
            post(event)
            due, left = due + period, left - 1
        State.timers[kind] = (due, period, left, event)
        if left <= 0:
            del State.timers[kind]
    for chore in State.chores:
        chore()
    if State.repeating and State.repeating[0] <= now:
        post(State.repeating[1])
        State.repeating = (now + State.repeat[1], State.repeating[1])


def types_of(given: Any) -> Any:
    return range(VALUES["NUMEVENTS"]) if given is None else [given] if isinstance(given, int) else given


def get(eventtype: Any = None, pump: bool = True, exclude: Any = None) -> list[Event]:
    """Takes all the events that are waiting, or those of some types."""
    if pump:
        take_in()
    waiting, State.queue, taken = State.queue, [], list[Event]()
    for event in waiting:
        is_wanted = event.type in types_of(eventtype) and event.type not in types_of(exclude or [])
        (taken if is_wanted else State.queue).append(event)
    return taken


take_in = pump


def poll() -> Event:
    """Takes the next event, whose type is `NOEVENT` if there is none."""
    if not State.queue:
        pump()
    return State.queue.pop(0) if State.queue else Event(VALUES["NOEVENT"])


def wait(timeout: int = 0) -> Event:
    """Takes the next event, once there is one."""
    end = loop.now() + timeout / 1000
    while not (event := poll()) and (not timeout or loop.now() < end):
        loop.begin(waits_for_input=not timeout and not State.timers and not State.repeating)
    return event


def peek(eventtype: Any = None, pump: bool = True) -> Any:
    if pump:
        take_in()
    if eventtype is None:
        return State.queue[0] if State.queue else Event(VALUES["NOEVENT"])
    return any(event.type in types_of(eventtype) for event in State.queue)


def clear(eventtype: Any = None, pump: bool = True) -> None:
    get(eventtype, pump=False)


def post(event: Event) -> bool:
    """Puts an event at the back of the queue."""
    if event.type not in State.blocked:
        State.queue = [*State.queue[-LONGEST_QUEUE:], event]
    return event.type not in State.blocked


def event_name(type: int) -> str:
    return EVENT_NAMES.get(min(type, VALUES["USEREVENT"]), "Unknown")


def custom_type() -> int:
    State.custom_types += 1
    return VALUES["USEREVENT"] + State.custom_types


def set_blocked(type: Any) -> None:
    State.blocked.update(EVENT_NAMES if type is None else types_of(type))


def set_allowed(type: Any) -> None:
    State.blocked -= State.blocked if type is None else set(types_of(type))


def get_blocked(type: Any) -> bool:
    return not State.blocked.isdisjoint(types_of(type))


EventType, set_grab, get_grab = Event, ignored, always(False)
