from random import randint

from game import (
    DX,
    DY,
    SPEED,
    Hero,
    Orc,
    is_free,
    on_map,
    terrain,
    walls,
)
from scenery import draw_map

hero = Hero(32, 128)
orc = Orc(480, 116)
orc.direction = 3


def setup():
    size(640, 320)
    frameRate(30)


def keyPressed():
    arrows = [RIGHT, DOWN, LEFT, UP]
    if keyCode in arrows:
        hero.direction = arrows.index(keyCode)


def in_wall(sprite):
    return not is_free(sprite.x, sprite.y, walls)


def faces_edge(sprite):
    x = sprite.x + DX[sprite.direction] * SPEED
    y = sprite.y + DY[sprite.direction] * SPEED
    return not on_map(x, y)


def move(sprite):
    if not faces_edge(sprite):
        sprite.move()
        sprite.frame = frameCount


def move_hero():
    move(hero)
    if in_wall(hero):
        if hero.direction == 0:
            hero.x -= SPEED
        elif hero.direction == 1:
            hero.y -= SPEED
        elif hero.direction == 2:
            hero.x += SPEED
        elif hero.direction == 3:
            hero.y += SPEED


def draw_world():
    draw_map(terrain)
    hero.show()
    orc.show()


# --- end of set-up ---
def draw():
    move_hero()
    move(orc)
    if in_wall(orc):
        step_back_orc()
        orc.direction = randint(0, 3)
    elif faces_edge(orc):
        orc.direction = randint(0, 3)
    if in_wall(orc):
        print("Frame", frameCount, "ends in a wall")
    draw_world()


def step_back_orc():
    if orc.direction == 0:
        orc.x -= SPEED
    elif orc.direction == 1:
        orc.y -= SPEED
    elif orc.direction == 2:
        orc.x += SPEED
    elif orc.direction == 3:
        orc.y += SPEED
