# Catch gems with the arrow keys. Can you add a monster?

import random

import pgzrun

WIDTH = 480
HEIGHT = 360
SPEED = 4

hero = Actor("hero", (120, 180))
gem = Actor("gem", (360, 180))
score = 0


def draw() -> None:
    screen.fill((30, 33, 64))
    gem.draw()
    hero.draw()
    screen.draw.text(f"Score: {score}", (12, 12))


def update() -> None:
    global score
    if keyboard.left and hero.left > 0:
        hero.x -= SPEED
    if keyboard.right and hero.right < WIDTH:
        hero.x += SPEED
    if keyboard.up and hero.top > 0:
        hero.y -= SPEED
    if keyboard.down and hero.bottom < HEIGHT:
        hero.y += SPEED
    if hero.colliderect(gem):
        score += 1
        sounds.pop.play()
        gem.x = random.randint(20, WIDTH - 20)
        gem.y = random.randint(50, HEIGHT - 20)


pgzrun.go()
