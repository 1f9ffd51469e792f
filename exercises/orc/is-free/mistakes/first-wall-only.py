def is_free(x, y, walls):
    for wall in walls:
        if overlaps(x, y, wall.x, wall.y):
            return False
        else:
            return True
    return None
