def choose_direction(orc_x, orc_y, hero_x, hero_y, allowed):
    if hero_x > orc_x and 0 in allowed:
        return 0
    if hero_x < orc_x and 2 in allowed:
        return 2
    if hero_y > orc_y and 1 in allowed:
        return 1
    if hero_y < orc_y and 3 in allowed:
        return 3
    return allowed[0]
