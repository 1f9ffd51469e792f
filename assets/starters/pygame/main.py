# Move the bat with the arrow keys. Can you add bricks?

import pygame

pygame.init()
screen = pygame.display.set_mode((480, 360))
clock = pygame.time.Clock()
font = pygame.font.Font(None, 30)

bat = pygame.Rect(195, 330, 90, 12)
ball = pygame.Rect(80, 60, 16, 16)
speed_x, speed_y = 2, 3
score = 0

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
    keys = pygame.key.get_pressed()
    if keys[pygame.K_LEFT] and bat.left > 0:
        bat.x -= 6
    if keys[pygame.K_RIGHT] and bat.right < 480:
        bat.x += 6

    ball.x += speed_x
    ball.y += speed_y
    if ball.left < 0 or ball.right > 480:
        speed_x = -speed_x
    if ball.top < 0:
        speed_y = abs(speed_y)
    if ball.colliderect(bat) and speed_y > 0:
        speed_y = -(speed_y + 1)
        score += 1
    if ball.top > 360:
        ball.topleft = (80, 60)
        speed_x, speed_y = 2, 3
        score = 0

    screen.fill((30, 33, 64))
    pygame.draw.rect(screen, "turquoise", bat)
    pygame.draw.ellipse(screen, "gold", ball)
    label = font.render(f"Score: {score}", True, "white")
    screen.blit(label, (12, 12))
    pygame.display.flip()
    clock.tick(60)

pygame.quit()
