from random import choice, randint  # noqa: F401

from game import Orc, allowed_directions, terrain, walls
from scenery import draw_map

orc = Orc(480, 160)
orc.direction = 2
# The tiles that the orc has stood on.
visited = []


def setup():
    size(640, 320)
    frameRate(30)


def try_step():
    tile = ((orc.x + 16) // 32, (orc.y + 16) // 32)
    if tile not in visited:
        visited.append(tile)
    return orc.walk()


def ways_out():
    return allowed_directions(orc.x, orc.y, walls)


def draw_world():
    draw_map(terrain)
    stroke("#1E2140")
    fill("#FFB648")
    for column, row in visited:
        circle(column * 32 + 16, row * 32 + 16, 12)
    orc.show()


# --- end of set-up ---
def wander():
    if not try_step():
        allowed = ways_out()
        orc.direction = choice(allowed)


def draw():
    # Fast forward: eight steps in every frame.
    for step in range(8):
        wander()
    draw_world()
