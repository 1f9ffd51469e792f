from game import Hero

hero = Hero(0, 0)


def setup():
    size(320, 160)
    frameRate(30)


def keyPressed():
    arrows = [RIGHT, DOWN, LEFT, UP]
    if keyCode in arrows:
        hero.direction = arrows.index(keyCode)


def show_large(name):
    background("#6CBF6B")
    image(loadImage(name + ".png"), 96, 16, 128, 128)


# --- end of set-up ---
pictures = [
    ["hero00", "hero01"],  # right
    ["hero10", "hero11"],  # down
    ["hero20", "hero21"],  # left
    ["hero30", "hero31"],  # up
]


def draw():
    direction = hero.direction
    beat = frameCount % 8
    pose = 0
    if beat >= 4:
        pose = 1
    show_large(pictures[direction][pose])
