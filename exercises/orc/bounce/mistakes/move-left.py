def bounce(hero, orc):
    if hero.direction == 0:
        hero.x -= SPEED
    elif hero.direction == 1:
        hero.y -= SPEED
    elif hero.direction == 2:
        hero.x += SPEED
    elif hero.direction == 3:
        hero.y += SPEED

    if orc.direction == 0:
        orc.x -= SPEED
    elif orc.direction == 1:
        orc.y -= SPEED
    elif orc.direction == 2:
        hero.x += SPEED
    elif orc.direction == 3:
        orc.y += SPEED
