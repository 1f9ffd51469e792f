# --frames 1
import random

import pygame
from pygame import Color, Rect, Vector2

pygame.init()
screen = pygame.display.set_mode((100, 100))


def number():
    return random.choice([random.randint(-9, 30), random.uniform(-9, 30)])


def rect():
    return Rect(number(), number(), random.randint(1, 25), random.randint(1, 25))


for _ in range(120):
    a, b, point = rect(), rect(), (number(), number())
    print(a.center, a.midright, a.bottomleft, a.move(*point), a.inflate(point), a.clamp(b), a.clip(b), a.union(b))
    print(a.fit(b), a.contains(b), a.collidepoint(point), a.colliderect(b), a.collidelistall([b, a]), a == b)
    print(a.colliderect(number(), number(), number(), number()), a.scale_by(1.5), bool(a.clipline(b.topleft, b.center)))
    setattr(a, random.choice(["x", "top", "right", "centery", "w", "height"]), number())
    setattr(a, random.choice(["center", "midtop", "bottomright", "size"]), point)
    a.move_ip(1.5, -2.5)
    a.normalize()
    print(a, list(a), a[2], bool(a))
    u, v = Vector2(point), Vector2(number(), number()) + (0.5, 0)
    print(u + v, u - v, u * 2, u * v, u / 3, -u, u.length(), v.normalize(), u.rotate(33), u.rotate(-90), u.angle_to(v))
    print(u.distance_to(v), u.lerp(v, 0.3), u.reflect(v), u.move_towards(v, 4), u.cross(v), u.elementwise() * v)
    alias = v
    v += u
    v.scale_to_length(3)
    v.rotate_ip(10)
    print(repr(alias), u == Vector2(u), v.clamp_magnitude(2))

for given in [
    "red",
    "Dark Sea Green",
    "grey50",
    "green",
    "#10203040",
    "0xff8000",
    (1, 2, 3),
    (1.5, 2, 3, 4),
    0x11223344,
]:
    colour = Color(given)
    print(
        colour, colour.lerp("blue", 0.25), colour + Color(200, 9, 9), [round(it, 3) for it in colour.hsva + colour.hsla]
    )
for bad in ["blu", (256, 0, 0), (1, 2)]:
    try:
        screen.fill(bad)
    except ValueError as error:
        print(error)

hero, gem = (pygame.image.load(f"images/{name}.png").convert_alpha() for name in ("hero", "gem"))
solid, other = pygame.mask.from_surface(hero), pygame.mask.from_surface(gem)
print(hero.get_rect(center=(50, 50)), hero.get_bounding_rect(), solid.count(), solid.centroid(), hero.get_at((16, 16)))
for offset in [(x, y) for x in range(-30, 31, 10) for y in range(-30, 31, 12)]:
    print(solid.overlap_area(other, offset), bool(solid.overlap(other, offset)), screen.blit(gem, offset))
for angle in (0, 1, 30, 45, 90, -100, 180.5):
    print(pygame.transform.rotate(hero.subsurface(0, 0, 30, 17), angle).get_size())
print(pygame.draw.circle(screen, "red", (20, 20), 5), pygame.draw.line(screen, "red", (5, 5), (30, 10), 4))
print([pygame.key.name(key) for key in (pygame.K_a, pygame.K_SPACE, pygame.K_LEFT, pygame.K_LSHIFT, pygame.K_F3)])
print(pygame.K_KP7, pygame.USEREVENT, pygame.joystick.get_count(), pygame.mixer.Sound("sounds/beep.wav").get_length())
pygame.display.flip()
