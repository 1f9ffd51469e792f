def is_free(x, y, walls):
    free = True
    for wall in walls:
        free = not overlaps(x, y, wall.x, wall.y)
    return free
