def choose_direction(orc_x, orc_y, hero_x, hero_y, allowed):
    if abs(hero_x - orc_x) > abs(hero_y - orc_y):
        return 0 if hero_x > orc_x else 2
    return 1 if hero_y > orc_y else 3
