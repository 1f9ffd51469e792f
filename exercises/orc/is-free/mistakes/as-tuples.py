def is_free(x, y, walls):
    for wall_x, wall_y in walls:
        if overlaps(x, y, wall_x, wall_y):
            return False
    return True
