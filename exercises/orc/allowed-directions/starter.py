def allowed_directions(x, y, walls):
    allowed = []
    return allowed


walls = [Obstacle(96, 0)]
print(allowed_directions(64, 0, walls))
