"""Runs a game: in each frame the player's input, the clock, `update` and `draw`."""

import builtins

import _host
from _pygame_loop import FRAME_TIME, loop
from pgzero import builtins as supplied
from pgzero import music
from pgzero.clock import clock
from pgzero.constants import keys, mouse
from pgzero.keyboard import keyboard
from pgzero.screen import screen as own_screen
from pygame import display, event
from pygame.constants import VALUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FIRST_SIZE = (800, 600)
# By the type of event: its hook, and the parameters that it may have.
HOOKS = {
    VALUES["KEYDOWN"]: ("on_key_down", ("key", "mod", "unicode", "scancode")),
    VALUES["KEYUP"]: ("on_key_up", ("key", "mod", "unicode", "scancode")),
    VALUES["MOUSEBUTTONDOWN"]: ("on_mouse_down", ("pos", "button")),
    VALUES["MOUSEBUTTONUP"]: ("on_mouse_up", ("pos", "button")),
    VALUES["MOUSEMOTION"]: ("on_mouse_move", ("pos", "rel", "buttons")),
    music.END: ("on_music_end", ()),
}
KEYS = {key.value: key for key in keys}

screen: Any = None


def exit() -> None:
    raise SystemExit


def install() -> None:
    global screen
    if not loop.is_driven:
        loop.is_driven = True
        screen = own_screen.surface = display.set_mode(FIRST_SIZE)
        vars(builtins).update({name: getattr(supplied, name) for name in supplied.__all__}, screen=own_screen)


def parameters(function: Any) -> tuple[str, ...]:
    code = getattr(function, "__code__", None)
    return code.co_varnames[hasattr(function, "__self__") : code.co_argcount] if code else ()


def argument(happening: event.Event, name: str) -> object:
    value = getattr(happening, name)
    if name == "buttons":
        return {mouse(number) for number, is_down in enumerate(value, 1) if is_down}
    return mouse(value) if name == "button" else KEYS.get(value, value) if name == "key" else value


def handle(namespace: dict[str, Any]) -> bool:
    """Calls the hooks for the events that are waiting. True if there were any to call."""
    has_called = False
    for happening in event.get():
        if happening.type == VALUES["QUIT"]:
            exit()
        if happening.type in (VALUES["KEYDOWN"], VALUES["KEYUP"]):
            change = keyboard._pressed.add if happening.type == VALUES["KEYDOWN"] else keyboard._pressed.discard
            change(getattr(happening, "key"))
        name, known = HOOKS.get(happening.type, ("", ()))
        if callable(hook := namespace.get(name)):
            hook(**{wanted: argument(happening, wanted) for wanted in parameters(hook) if wanted in known})
            has_called = True
    return has_called


def check_hooks(namespace: dict[str, Any]) -> None:
    for name, known in HOOKS.values():
        hook = namespace.get(name)
        needed = parameters(hook)[: len(parameters(hook)) - len(getattr(hook, "__defaults__", None) or ())]
        for wrong in (wanted for wanted in needed if wanted not in known):
            choice = f"may be called {' or '.join(known)}" if known else "must be left out"
            raise TypeError(f"{name}() cannot be given {wrong!r}: its parameters {choice}")


def play(namespace: dict[str, Any]) -> None:
    check_hooks(namespace)
    _host.rest()
    size = None
    while True:
        wanted = (namespace.get("WIDTH", FIRST_SIZE[0]), namespace.get("HEIGHT", FIRST_SIZE[1]))
        needs_drawing = size != wanted
        if needs_drawing:
            size, own_screen.surface = wanted, display.set_mode(wanted)
        update, draw = namespace.get("update"), namespace.get("draw")
        is_busy = update or needs_drawing or clock.events or clock.tickers or event.State.timers
        gestures = _host.next_frame(FRAME_TIME if is_busy else None, "driven")
        loop.waited += FRAME_TIME
        for gesture in gestures or []:
            _host.note_gesture()
            event.hear(gesture)
            needs_drawing |= handle(namespace)
        needs_drawing |= handle(namespace)
        clock.tick(FRAME_TIME)
        if callable(update):
            update(*([FRAME_TIME] if parameters(update) else []))
        if callable(draw) and (update or needs_drawing or clock.fired):
            draw()
