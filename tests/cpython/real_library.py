"""Runs a program with the real turtle, pygame or Pygame Zero, with the options of `playtrace run`.

Time passes by frames, and the player's input comes from the options, as they do in Playtrace.
"""

import argparse
import os
import random
import runpy
import sys
import time
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
parser = argparse.ArgumentParser()
parser.add_argument("program", type=Path)
parser.add_argument("--canvas", type=Path)
parser.add_argument("--seed", type=int)
parser.add_argument("--frames", type=int, default=0)
parser.add_argument("--key", action="append", default=[])
parser.add_argument("--click", action="append", default=[])
options = parser.parse_args()


def gestures(frame):
    """Each a key's name or a point, and whether it goes down."""
    for is_down, wanted in ((False, frame - 1), (True, frame)):
        for at, what in (given.split(":") for given in options.key + options.click):
            if int(at) == wanted:
                yield (tuple(map(int, what.split(","))) if "," in what else what), is_down


def run():
    random.seed(options.seed)
    runpy.run_path(options.program.name, run_name="__main__")


def with_turtle():
    import turtle

    from PIL import ImageGrab

    turtle._CFG.update(width=800, height=720, leftright=0, topbottom=0, delay=0)
    turtle.TurtleScreenBase._delay = lambda *_: None
    timers, clock, frames = [], [0.0], iter(range(1, options.frames + 1))

    def ontimer(_screen, function, t=0):
        timers.append((clock[0] + max(t, 1), function))
        timers.sort(key=lambda timer: timer[0])

    def mainloop(screen):
        canvas = screen.cv._canvas
        for frame in frames:
            screen.cv.update()
            for what, is_down in (played := list(gestures(frame))):
                if isinstance(what, str):
                    name = {"SPACE": "space", "ENTER": "Return"}.get(what, what.title() if what[1:] else what)
                    canvas.event_generate(f"<Key{'Press' if is_down else 'Release'}-{name}>")
                else:
                    x, y = what[0] - 400 - canvas.canvasx(0), what[1] - 360 - canvas.canvasy(0)
                    canvas.event_generate("<Motion>", x=x, y=y)
                    canvas.event_generate(
                        f"<Button{'Press' if is_down else 'Release'}-1>", x=x, y=y, state=0 if is_down else 256
                    )
            if timers and not played:
                clock[0] = min(timers[0][0], clock[0] + 100)
                for timer in [timer for timer in timers if timer[0] <= clock[0]]:
                    timers.remove(timer)
                    timer[1]()

    turtle.TurtleScreenBase._ontimer, turtle.TurtleScreenBase.mainloop = ontimer, mainloop
    turtle._Screen.exitonclick = mainloop
    run()
    screen = turtle.Screen()
    screen.update()
    canvas = screen.cv._canvas
    width, height = screen._root.winfo_width(), screen._root.winfo_height()
    x1, y1, x2, y2 = (round(float(edge)) for edge in canvas.cget("scrollregion").split())
    left = canvas.winfo_rootx() - canvas.canvasx(0) + (x1 + x2) // 2 - width // 2
    top = canvas.winfo_rooty() - canvas.canvasy(0) + (y1 + y2) // 2 - height // 2
    ImageGrab.grab().crop((left, top, left + width, top + height)).save(options.canvas)


class Over(BaseException):
    pass


def with_pygame(is_zero):
    import pygame

    state = argparse.Namespace(frame=0, is_over=True, held=set(), pointer=(0, 0), picture=None)
    get, poll = pygame.event.get, pygame.event.poll

    def begin():
        if not state.is_over:
            return
        state.frame, state.is_over = state.frame + 1, False
        if state.frame > options.frames:
            raise Over
        for what, is_down in gestures(state.frame):
            if isinstance(what, str):
                key = getattr(pygame, "K_" + what.replace("ENTER", "RETURN"))
                (state.held.add if is_down else state.held.discard)(key)
                text = chr(key) if key < 128 else ""
                event = pygame.event.Event(pygame.KEYDOWN if is_down else pygame.KEYUP, key=key, mod=0, unicode=text)
            else:
                state.pointer = what
                kind = pygame.MOUSEBUTTONDOWN if is_down else pygame.MOUSEBUTTONUP
                event = pygame.event.Event(kind, pos=what, button=1)
            pygame.event.post(event)

    def flip(*_areas):
        if not is_zero:
            begin()
        state.is_over, state.picture = not is_zero, pygame.display.get_surface().copy()

    class Clock:
        def tick(self, rate=60):
            state.is_over |= is_zero
            return 1000 / rate

        def get_fps(self):
            return 60.0

    class Held:
        def __getitem__(self, key):
            return key in state.held

    pygame.event.get = lambda *kinds: begin() or get(*kinds)
    pygame.event.poll = lambda: begin() or poll()
    pygame.display.flip = pygame.display.update = flip
    pygame.time.Clock, pygame.key.get_pressed, pygame.mouse.get_pos = Clock, Held, lambda: state.pointer
    pygame.time.get_ticks = lambda: max(state.frame - 1, 0) * 1000 // 60
    pygame.time.wait = pygame.time.delay = lambda milliseconds: milliseconds
    try:
        if is_zero and "pgzrun" not in options.program.read_text():
            from pgzero import runner

            random.seed(options.seed)
            sys.argv = ["pgzrun", options.program.name]
            runner.main()
        else:
            run()
    except Over:
        pass
    pygame.image.save(state.picture, options.canvas)


source = options.program.read_text()
time.sleep = lambda _seconds: None
os.chdir(options.program.parent)
sys.path[0] = os.getcwd()
if "turtle" in source:
    with_turtle()
else:
    with_pygame(is_zero="display.set_mode" not in source)
