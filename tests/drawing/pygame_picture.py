# --frames 1
import pygame
from pygame import draw, transform

pygame.init()
screen = pygame.display.set_mode((640, 480))
screen.fill((20, 30, 70))
hero = pygame.image.load("images/hero.png").convert_alpha()
big = transform.scale(hero, (96, 96))

draw.rect(screen, "orange", (20, 20, 80, 60))
draw.rect(screen, "orange", (110, 20, 80, 60), 7, border_radius=20)
draw.rect(screen, "white", (200, 20, 80, 60), 4)
draw.circle(screen, "cyan", (330, 50), 30)
draw.circle(screen, "cyan", (400, 50), 30, 6)
draw.ellipse(screen, "pink", (440, 20, 90, 50), 5)
draw.arc(screen, "yellow", (540, 20, 80, 70), 0.5, 4, 8)
draw.polygon(screen, "green", [(20, 180), (70, 100), (120, 180), (10, 125), (130, 125)])
draw.lines(screen, "white", True, [(150, 100), (250, 120), (170, 180)], 6)
draw.line(screen, "red", (270, 100), (290, 180), 9)
draw.aaline(screen, "white", (300, 100), (340, 180))

screen.blit(big, (350, 90))
screen.blit(transform.flip(big, True, True), (440, 90))
screen.blit(transform.rotate(big, 30), (510, 80))
screen.blit(big, (20, 200), (24, 24, 60, 50))
screen.blit(transform.rotozoom(big, -60, 0.8), (90, 190))
screen.blit(transform.smoothscale(big, (40, 90)), (200, 200))

keyed = pygame.Surface((70, 70))
keyed.fill("magenta")
draw.circle(keyed, "gold", (35, 35), 30)
draw.rect(keyed, "magenta", (25, 25, 20, 20))
screen.blit(keyed, (260, 200))
keyed.set_colorkey("magenta")
screen.blit(keyed, (340, 200))
keyed.set_alpha(100)
screen.blit(transform.rotate(keyed, 45), (410, 190))

glass = pygame.Surface((200, 100), pygame.SRCALPHA)
glass.fill((255, 0, 0, 160))
draw.circle(glass, (0, 0, 0, 0), (50, 50), 40)
screen.blit(glass, (20, 320))
tinted = big.copy()
tinted.fill((0, 255, 0), special_flags=pygame.BLEND_RGB_MULT)
screen.blit(tinted, (240, 320))
screen.fill((120, 120, 0), (340, 320, 60, 60), pygame.BLEND_ADD)
screen.blit(big, (390, 320), special_flags=pygame.BLEND_RGB_MAX)

corner = screen.subsurface((510, 320, 100, 100))
corner.fill("gray")
draw.circle(corner, "blue", (90, 90), 60)
screen.set_clip((520, 210, 60, 60))
draw.circle(screen, "white", (520, 210), 50)
screen.set_clip(None)
screen.blit(screen.subsurface((20, 20, 120, 30)).copy(), (20, 435))
pixels = pygame.PixelArray(screen)
pixels[19][21] = (255, 0, 0)
print(pixels[19, 21])
del pixels
for point in [
    (21, 21),
    (19, 21),
    (330, 50),
    (400, 50),
    (400, 22),
    (375, 235),
    (515, 325),
    (350, 330),
    (203, 23),
    (204, 24),
]:
    print(screen.get_at(point))
pygame.display.flip()
