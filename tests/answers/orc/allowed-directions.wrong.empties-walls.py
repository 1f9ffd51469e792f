def allowed_directions(x, y, walls):
    near = []
    while len(walls) > 0:
        near.append(walls.pop())
    allowed = []
    for way in range(4):
        to_x, to_y = x + DX[way] * SPEED, y + DY[way] * SPEED
        if on_map(to_x, to_y) and is_free(to_x, to_y, near):
            allowed.append(way)
    return allowed
