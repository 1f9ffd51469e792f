def is_free(x, y, walls):
    return True


walls = [Obstacle(0, 0), Obstacle(96, 32)]
print(is_free(72, 20, walls))
