# --frames 70 --key 3:RIGHT --key 4:RIGHT --key 9:SPACE --key 20:a --click 12:60,60
# ruff: noqa: F821
import random

WIDTH, HEIGHT = 400, 300
hero = Actor("hero", (60, 60))
hero.lives = 3
gems = [Actor("gem", midbottom=(random.uniform(0, 400), 100), anchor=("left", 5)) for _ in range(6)]
flier = Actor("hero", anchor=("center", "bottom"))
frame = 0


def ring():
    print(frame, "ring")


def once():
    print(frame, "once")
    clock.unschedule(ring)


def landed():
    print(frame, "landed", flier.pos)


clock.schedule_interval(ring, 0.21)
clock.schedule_unique(once, 0.11)
clock.schedule_unique(once, 0.71)
animate(flier, "bounce_end", 0.51, landed, pos=(300, 250), angle=40)
for gem, tween in zip(gems, ["linear", "accel_decel", "in_elastic", "out_elastic", "decelerate", "bounce_start"]):
    animate(gem, tween=tween, duration=2, y=280)


def update(dt):
    global frame
    frame += 1
    hero.x += 0.1 + 9 * keyboard.right
    hero.bottom += 1.3
    gems[0].angle += 7
    print(frame, round(dt, 4), hero.pos, hero.topleft, keyboard[keys.SPACE], hero.collidelistall(gems))
    print([round(it, 6) for gem in (*gems, flier) for it in (*gem.pos, gem.left, gem.width)])
    print(
        round(hero.angle_to(flier), 6), round(hero.distance_to((0, 0)), 6), Rect(0, 0, 90, 90).colliderect(tuple(hero))
    )


def draw():
    screen.fill("darkgreen")
    screen.draw.filled_rect(Rect((10, 200), (90, 60)), (200, 0, 0))
    screen.draw.circle((200, 150), 40, "white")
    screen.draw.filled_circle((320, 60), 30.5, "#ffcc00")
    screen.blit("gem", (350, 200))
    for actor in (*gems, hero, flier):
        actor.draw()


def on_key_down(key, unicode):
    print(frame, "down", key, key.name, repr(unicode), key == keys.SPACE)


def on_key_up():
    print(frame, "up")


def on_mouse_down(button, pos):
    print(frame, pos, button == mouse.LEFT, hero.collidepoint(pos), sounds.beep.get_length(), images.gem.get_size())
    sounds.beep.play()
    hero.image = "gem"
