def allowed_directions(x, y, walls):
    allowed = []
    for direction in range(4):
        to_x = x + DX[direction] * SPEED
        to_y = y + DY[direction] * SPEED
        free = is_free(to_x, to_y, walls)
        if free and on_map(x + DX[direction], y + DY[direction]):
            allowed.append(direction)
    return allowed
