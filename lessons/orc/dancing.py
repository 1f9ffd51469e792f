from random import choice, randint  # noqa: F401

from game import Orc, allowed_directions, terrain, walls
from scenery import draw_map

orc = Orc(500, 96)


def setup():
    size(640, 320)
    frameRate(30)


def try_step():
    return orc.walk()


def ways_out():
    return allowed_directions(orc.x, orc.y, walls)


def draw_world():
    draw_map(terrain)
    orc.show()


# --- end of set-up ---
NAMES = ["right", "down", "left", "up"]
bumps = []


def draw():
    if not try_step():
        bumps.append(orc.direction)
        print(frameCount, "Bump!", NAMES[orc.direction])
        orc.direction = randint(0, 3)
    draw_world()
