def choose_direction(orc_x, orc_y, hero_x, hero_y, allowed):
    best = None
    shortest = 400000
    for direction in allowed:
        across = orc_x + DX[direction] * SIZE - hero_x
        down = orc_y + DY[direction] * SIZE - hero_y
        # Squaring makes the larger gap matter most.
        distance = across * across + down * down
        if distance < shortest:
            best = direction
            shortest = distance
    return best
