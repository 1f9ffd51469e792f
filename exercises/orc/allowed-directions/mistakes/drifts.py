def allowed_directions(x, y, walls):
    allowed = []
    for direction in range(4):
        x = x + DX[direction] * SPEED
        y = y + DY[direction] * SPEED
        free = is_free(x, y, walls)
        if free and on_map(x, y):
            allowed.append(direction)
    return allowed
