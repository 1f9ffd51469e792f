from random import choice


def choose_direction(orc_x, orc_y, hero_x, hero_y, allowed):
    return choice(allowed)


print(choose_direction(320, 160, 32, 160, [0, 1, 2, 3]))
