# --frames 40 --key 3:RIGHT --key 4:RIGHT --key 9:SPACE --key 20:a --click 12:40,50
import random

import pygame


class Thing(pygame.sprite.Sprite):
    def __init__(self, name, place, speed, *groups):
        super().__init__(*groups)
        self.image = pygame.image.load(f"images/{name}.png").convert_alpha()
        self.rect, self.speed = self.image.get_rect(center=place), speed

    def update(self):
        self.rect.y += self.speed


def main():
    pygame.init()
    screen, clock = pygame.display.set_mode((300, 200)), pygame.time.Clock()
    everything, gems = pygame.sprite.LayeredUpdates(), pygame.sprite.Group()
    hero = Thing("hero", (100, 150), 0, everything)
    everything.change_layer(hero, 5)
    for frame in range(1000):
        for event in pygame.event.get():
            if event.type in (pygame.KEYDOWN, pygame.KEYUP):
                print(frame, pygame.event.event_name(event.type), pygame.key.name(event.key), repr(event.unicode))
            elif event.type == pygame.MOUSEBUTTONDOWN:
                print(frame, event.pos, event.button, pygame.mouse.get_pos())
        hero.rect.x += 20 * pygame.key.get_pressed()[pygame.K_RIGHT]
        Thing("gem", (random.randint(0, 300), 0), random.uniform(4, 9), everything, gems)
        everything.update()
        near = pygame.sprite.spritecollide(hero, gems, False, pygame.sprite.collide_circle)
        hit = pygame.sprite.spritecollide(hero, gems, True, pygame.sprite.collide_mask)
        screen.fill("skyblue")
        everything.draw(screen)
        pygame.display.flip()
        clock.tick(60)
        print(frame, len(near), [gem.rect for gem in hit], gems, pygame.sprite.spritecollideany(hero, gems))


main()
