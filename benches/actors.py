# ruff: noqa: F821
import random

WIDTH, HEIGHT = 800, 600
actors = [Actor("gem", (random.uniform(0, WIDTH), random.uniform(0, HEIGHT))) for _ in range(100)]
hero = Actor("hero", (400, 300))
for actor in actors:
    actor.dx, actor.dy = random.uniform(-3, 3), random.uniform(-3, 3)
hits = 0


def update() -> None:
    global hits
    for actor in actors:
        actor.x += actor.dx
        actor.y += actor.dy
        if not 0 < actor.x < WIDTH:
            actor.dx = -actor.dx
        if not 0 < actor.y < HEIGHT:
            actor.dy = -actor.dy
        if actor.colliderect(hero):
            hits += 1


def draw() -> None:
    screen.fill("darkgreen")
    hero.draw()
    for actor in actors:
        actor.draw()
    screen.draw.text(f"Hits: {hits}", (10, 10))
