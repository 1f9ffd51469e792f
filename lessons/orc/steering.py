from game import Hero
from scenery import draw_map

meadow = [[0] * 20 for row in range(10)]
meadow[1][1] = meadow[6][14] = meadow[8][4] = 1
meadow[2][9] = meadow[5][2] = meadow[3][17] = 2
hero = Hero(64, 20)


def setup():
    size(640, 320)
    frameRate(30)


def draw_world():
    draw_map(meadow)
    hero.show()


# --- end of set-up ---
# Directions: 0 right, 1 down, 2 left, 3 up.
DX = [1, 0, -1, 0]
DY = [0, 1, 0, -1]
SPEED = 2


def keyPressed():
    arrows = [RIGHT, DOWN, LEFT, UP]
    if keyCode in arrows:
        hero.direction = arrows.index(keyCode)


def draw():
    x = hero.x + DX[hero.direction] * SPEED
    y = hero.y + DY[hero.direction] * SPEED
    if x >= 0 and y >= 0:
        hero.x = x
        hero.y = y
    draw_world()
